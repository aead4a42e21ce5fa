import { Cell } from '#level/level';
import { tileSize } from '#shared/units';
import { mix, toneOf } from '../art/colour';
import type { ColourGrade } from '../art/colour-grade';
import { hole, PixelCanvas, transparent } from '../art/pixel-canvas';
import { ArtRandom } from '../art/random';
import type { Area, SparseImage } from '../painter';
import { hasMovingParts, paintScenery, sceneryLamps, sceneryNear } from '../pictures/placed-pictures';
import type { Setting } from '../zones/setting';
import type { FloorTile, TerrainLook } from '../zones/zone-look';
import { paintBackWall } from './back-wall';
import { paintBuriedDetails } from './buried-details';
import type { Decoration } from './decorations';
import { paintDeepRock } from './deep-rock';
import { carveRock, isExposed } from './edges';
import { applyLamps } from './lamplight';
import { paintWater } from './paint-water';
import { paintSpikes } from './spikes';
import type { TileGrid } from './tile-grid';

/** Rock takes only part of a level's colour grade, so that it stays distinct from the wall behind. */
const rockGrading = 0.4;

/** Marks the pixels that no decoration has painted or cut out. */
const untouched = -3;

/** A square of the level, baked. Some props are drawn between its two images. */
export interface Chunk {
  /** Back walls, decorations and the body of the water. */
  readonly behind: SparseImage;
  /** The water that lies over moving scenery, if any does. It is drawn translucent. */
  readonly veil: SparseImage | undefined;
  /** What can be touched: rock, ledges and spikes. */
  readonly solid: SparseImage;
  /** For each cell, row by row, whether any of the backdrop shows through both images. */
  readonly showsBackdrop: readonly boolean[];
}

/** Yields between its passes, so that the work can be spread over several frames. */
export function* bakeChunk(
  grid: TileGrid,
  setting: Setting,
  area: Area,
  decorations: readonly Decoration[],
): Generator<void, Chunk> {
  const { grade } = setting;
  const look = setting.look.terrain;
  const behind = new PixelCanvas(area.left, area.top, area.width, area.height);
  const solid = new PixelCanvas(area.left, area.top, area.width, area.height);
  let isBuried = true;
  let hasRock = false;
  grid.eachCell(area, 0, (column, row) => {
    hasRock ||= grid.isSolid(column, row);
    isBuried &&= grid.isSolid(column, row) && !isExposed(grid, column, row);
  });
  if (!isBuried) yield* paintBehind(behind, grid, setting, decorations);
  if (hasRock) {
    paintDeepRock(solid, look.stone);
    yield;
    look.paintRock(solid, grid);
    yield;
    paintBuriedDetails(solid, grid, look.buriedDetails);
    carveRock(solid, grid, look.stone);
    yield;
    grade.applyTo(solid, rockGrading);
  }
  paintSurfaces(solid, grid, look);
  const lamps = decorations.flatMap((decoration) => decoration.kind.lamp?.(decoration) ?? []);
  lamps.push(...sceneryLamps(grid.level, area, setting));
  yield;
  applyLamps(behind, lamps, 1.2);
  yield;
  applyLamps(solid, lamps, 1);
  yield;
  const moving = sceneryNear(grid.level, area).filter((object) => hasMovingParts(object, setting));
  const veil = paintWater(behind, grid, setting.look.water, moving)?.toImage();
  grid.eachCell(area, 1, (column, row) => {
    if (grid.has(column, row, Cell.spikes) && !grid.isSolid(column, row))
      paintSpikes(solid, grid, column, row);
  });
  yield;
  const showsBackdrop: boolean[] = [];
  grid.eachCell(area, 0, (column, row) => showsBackdrop.push(hasGap(behind, solid, column, row)));
  return { behind: behind.toImage(), solid: solid.toImage(), veil, showsBackdrop };
}

function hasGap(behind: PixelCanvas, solid: PixelCanvas, column: number, row: number): boolean {
  for (let y = row * tileSize; y < (row + 1) * tileSize; y++) {
    for (let x = column * tileSize; x < (column + 1) * tileSize; x++) {
      if (solid.at(x, y) === transparent && behind.at(x, y) === transparent) return true;
    }
  }
  return false;
}

function* paintBehind(
  canvas: PixelCanvas,
  grid: TileGrid,
  setting: Setting,
  decorations: readonly Decoration[],
): Generator<void, void> {
  const { look, grade } = setting;
  paintBackWall(canvas, grid, look.terrain);
  yield;
  grade.applyTo(canvas);
  paintScenery(canvas, grid, setting);
  yield;
  shadeUnderRock(canvas, grid, toneOf(look.terrain.stone, 0));
  yield;
  paintDecorations(canvas, decorations, grade);
  yield;
  grid.eachCell(canvas, 0, (column, row) => {
    // The back wall is kept behind exposed rock, because it shows through the chipped edges.
    if (grid.isSolid(column, row) && !isExposed(grid, column, row))
      canvas.box(column * tileSize, row * tileSize, tileSize, tileSize, transparent);
  });
}

/** They are painted apart, since they need the colour grade and scenery has it already. */
function paintDecorations(canvas: PixelCanvas, decorations: readonly Decoration[], grade: ColourGrade): void {
  if (decorations.length === 0) return;
  const apart = new PixelCanvas(canvas.left, canvas.top, canvas.width, canvas.height);
  apart.fill(untouched);
  for (const decoration of decorations)
    decoration.kind.paint(apart, decoration, new ArtRandom(decoration.seed));
  apart.mapColours((colour) => {
    if (colour === untouched) return transparent;
    return colour === transparent ? hole : grade.apply(colour);
  });
  canvas.paste(apart);
}

/** Rock casts a shadow down and to the right, so that it stands out from the wall behind. */
function shadeUnderRock(canvas: PixelCanvas, grid: TileGrid, dark: number): void {
  canvas.fill((x, y, under) => {
    if (under === transparent) return transparent;
    if (grid.hasAt(x - 4, y - 6, Cell.solid)) return mix(under, dark, 0.5);
    return (x + y) & 1 && grid.hasAt(x - 6, y - 10, Cell.solid) ? mix(under, dark, 0.4) : under;
  });
}

function paintSurfaces(canvas: PixelCanvas, grid: TileGrid, look: TerrainLook): void {
  const tileAt = (column: number, row: number, cellBits: number): FloorTile => ({
    left: column * tileSize,
    top: row * tileSize,
    endsLeft: !grid.has(column - 1, row, cellBits),
    endsRight: !grid.has(column + 1, row, cellBits),
  });
  grid.eachCell(canvas, 1, (column, row) => {
    if (grid.isSolid(column, row)) {
      if (!grid.isSolid(column, row - 1)) look.paintFloor(canvas, tileAt(column, row, Cell.solid), grid);
    } else if (grid.has(column, row, Cell.oneWay))
      look.paintLedge(canvas, tileAt(column, row, Cell.oneWay), grid);
  });
}
