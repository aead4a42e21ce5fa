import { Cell } from '#level/level';
import { tileSize } from '#shared/units';
import { hash } from '../art/noise';
import { ArtRandom } from '../art/random';
import type { Area } from '../painter';
import { admits, sceneryNear } from '../pictures/placed-pictures';
import { type Decoration, type DecorationKind, decorationReach } from './decorations';
import type { TileGrid } from './tile-grid';

const maxClearance = decorationReach.y / tileSize - 1;
/** The gap between prominent decorations, in cells. */
const prominentGap = 4;

/**
 * Places decorations in the cells of an area. Placement depends only on the level, so areas can be done in any
 * order. Where two prominent kinds would be too close, the later in the list wins.
 */
export function placeDecorations(grid: TileGrid, area: Area, kinds: readonly DecorationKind[]): Decoration[] {
  const decorations: Decoration[] = [];
  grid.eachCell(area, 0, (column, row) => {
    if (grid.has(column, row, Cell.solid | Cell.oneWay) || row >= grid.level.rows) return;
    if (!grid.isSolid(column, row + 1) && !grid.has(column, row - 1, Cell.solid | Cell.oneWay)) return;
    const hasRival = (rival: DecorationKind, rank: number): boolean => {
      for (let near = column - prominentGap; near <= column + prominentGap; near++) {
        if (rival.isProminent && decorationAt(grid, rival, rank, near, row)) return true;
      }
      return false;
    };
    kinds.forEach((kind, rank) => {
      const decoration = decorationAt(grid, kind, rank, column, row);
      if (!decoration) return;
      if (kind.isProminent && kinds.some((rival, later) => later > rank && hasRival(rival, later))) return;
      decorations.push(decoration);
    });
  });
  return decorations;
}

function decorationAt(
  grid: TileGrid,
  kind: DecorationKind,
  rank: number,
  column: number,
  row: number,
): Decoration | undefined {
  const salt = grid.seed + rank * 101;
  const stretch = Math.floor(column / kind.spacing);
  const chosen = stretch * kind.spacing + Math.floor((0.2 + 0.6 * hash(stretch, row, salt)) * kind.spacing);
  if (column !== chosen || hash(row, stretch, salt + 1) >= kind.chance) return undefined;
  const clearance = clearanceFor(grid, kind, column, row);
  const [x, y] = [(column + 0.5) * tileSize, (kind.on === 'floor' ? row + 1 : row) * tileSize];
  if (clearance < kind.clearance || (kind.isProminent && isBesideObject(grid, x, y, kind.halfWidth)))
    return undefined;
  if (isOnScenery(grid, kind, x, y, clearance)) return undefined;
  if (kind.minWaterDepth && !grid.has(column, row - kind.minWaterDepth, Cell.water)) return undefined;
  if (kind.minWallHeight && !isWalledAround(grid, x, y - kind.minWallHeight, kind.halfWidth * tileSize))
    return undefined;
  return {
    kind,
    x,
    y,
    clearance: clearance * tileSize,
    seed: new ArtRandom(salt + column * 4099 + row).nextSeed(),
  };
}

/** How far from its floor or ceiling most decorations reach, in cells. A pillar takes all its clearance. */
const usualHeight = 5;

function isOnScenery(grid: TileGrid, kind: DecorationKind, x: number, y: number, clearance: number): boolean {
  const half = (kind.halfWidth + 0.5) * tileSize;
  const height = (kind.on === 'pillar' ? clearance : Math.min(clearance, usualHeight)) * tileSize;
  const area = { left: x - half, top: kind.on === 'floor' ? y - height : y, width: half * 2, height };
  return sceneryNear(grid.level, area).some((object) => !admits(object, kind));
}

const unseen: readonly string[] = ['waypoint', 'camera', 'puzzle', 'trigger', 'speech', 'scenery', 'zone'];

function isBesideObject(grid: TileGrid, x: number, y: number, side: number): boolean {
  const reach = (side + 1) * tileSize;
  return grid.level.objects.some(
    ({ type, left, top, width, height }) =>
      !unseen.includes(type) &&
      x > left - reach &&
      x < left + width + reach &&
      y > top &&
      y < top + height + tileSize * 3,
  );
}

function isWalledAround(grid: TileGrid, x: number, top: number, reach: number): boolean {
  return [-reach, 0, reach].every(
    (side) => grid.hasBackWall(x + side, top) && grid.hasBackWall(x + side, top + 30),
  );
}

function clearanceFor(grid: TileGrid, kind: DecorationKind, column: number, row: number): number {
  const out = kind.on === 'floor' ? -1 : 1;
  const support = kind.on === 'pillar' ? Cell.solid | Cell.oneWay : Cell.solid;
  const forbidden = kind.allowsWater ? Cell.spikes : Cell.spikes | Cell.water;
  let clearance = maxClearance;
  for (let c = column - kind.halfWidth; c <= column + kind.halfWidth; c++) {
    if (!grid.has(c, row - out, support) || grid.has(c, row, forbidden)) return 0;
    clearance = Math.min(clearance, grid.countOpenCells(c, row, 0, out, maxClearance));
  }
  return kind.on === 'pillar' && (row === 0 || !grid.isSolid(column, row + clearance)) ? 0 : clearance;
}
