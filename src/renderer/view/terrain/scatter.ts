import { Cell } from '#level/level';
import { tileSize } from '#shared/units';
import { Dice, hash } from '../art/noise';
import type { Area } from '../painter';
import { type Fixture, type FixtureKind, fixtureReach } from './fixtures';
import type { Site } from './site';

const mostRoom = fixtureReach.y / tileSize - 1;
/** In cells. */
const elbowRoom = 4;

/**
 * Scatters dressing over the cells of an area. The level alone decides where, so areas can be dressed in
 * any order. Where two kinds that stand out want one place, the later in the list has it.
 */
export function scatter(site: Site, area: Area, kinds: readonly FixtureKind[]): Fixture[] {
  const fixtures: Fixture[] = [];
  site.eachCell(area, 0, (column, row) => {
    if (site.has(column, row, Cell.solid | Cell.oneWay) || row >= site.level.rows) return;
    if (!site.isSolid(column, row + 1) && !site.has(column, row - 1, Cell.solid | Cell.oneWay)) return;
    const hasRival = (rival: FixtureKind, rank: number): boolean => {
      for (let near = column - elbowRoom; near <= column + elbowRoom; near++) {
        if (rival.standsOut && fixtureAt(site, rival, rank, near, row)) return true;
      }
      return false;
    };
    kinds.forEach((kind, rank) => {
      const fixture = fixtureAt(site, kind, rank, column, row);
      if (!fixture) return;
      if (kind.standsOut && kinds.some((rival, later) => later > rank && hasRival(rival, later))) return;
      fixtures.push(fixture);
    });
  });
  return fixtures;
}

function fixtureAt(
  site: Site,
  kind: FixtureKind,
  rank: number,
  column: number,
  row: number,
): Fixture | undefined {
  const salt = site.seed + rank * 101;
  const stretch = Math.floor(column / kind.every);
  const chosen = stretch * kind.every + Math.floor((0.2 + 0.6 * hash(stretch, row, salt)) * kind.every);
  if (column !== chosen || hash(row, stretch, salt + 1) >= kind.chance) return undefined;
  const room = roomFor(site, kind, column, row);
  const [x, y] = [(column + 0.5) * tileSize, (kind.on === 'floor' ? row + 1 : row) * tileSize];
  if (room < kind.room || (kind.standsOut && isBesideObject(site, x, y, kind.side))) return undefined;
  if (kind.needsWater && !site.has(column, row - kind.needsWater, Cell.water)) return undefined;
  if (kind.needsWall && !isWalledAround(site, x, y - kind.needsWall, kind.side * tileSize)) return undefined;
  return { kind, x, y, room: room * tileSize, seed: new Dice(salt + column * 4099 + row).seedAnother() };
}

function isBesideObject(site: Site, x: number, y: number, side: number): boolean {
  const reach = (side + 1) * tileSize;
  return site.level.objects.some(
    ({ type, left, top, width, height }) =>
      type !== 'waypoint' &&
      x > left - reach &&
      x < left + width + reach &&
      y > top &&
      y < top + height + tileSize * 3,
  );
}

function isWalledAround(site: Site, x: number, top: number, reach: number): boolean {
  return [-reach, 0, reach].every(
    (side) => site.isWalled(x + side, top) && site.isWalled(x + side, top + 30),
  );
}

function roomFor(site: Site, kind: FixtureKind, column: number, row: number): number {
  const out = kind.on === 'floor' ? -1 : 1;
  const footing = kind.on === 'prop' ? Cell.solid | Cell.oneWay : Cell.solid;
  const unfit = kind.sinks ? Cell.spikes : Cell.spikes | Cell.water;
  let room = mostRoom;
  for (let c = column - kind.side; c <= column + kind.side; c++) {
    if (!site.has(c, row - out, footing) || site.has(c, row, unfit)) return 0;
    room = Math.min(room, site.run(c, row, 0, out, mostRoom));
  }
  return kind.on === 'prop' && (row === 0 || !site.isSolid(column, row + room)) ? 0 : room;
}
