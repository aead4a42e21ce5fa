import { Cell } from '../../../shared/level/level';
import { tileSize } from '../../../shared/units';
import type { Brush } from '../art/brush';
import { Dice, hash } from '../art/noise';
import type { Colour } from '../art/pixels';
import type { Area } from '../painter';
import type { Site } from './site';

/** No fixture, nor its light, reaches farther from its anchor than this many pixels. */
export const fixtureReach = { x: 128, y: 256 };

/** A piece of dressing in its place: on the middle of a stretch of floor or ceiling. */
export interface Fixture {
  readonly kind: FixtureKind;
  readonly x: number;
  readonly y: number;
  /** The open height in front of it, in pixels, as far as `fixtureReach`. */
  readonly room: number;
  readonly seed: number;
}

export interface Lamp {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  readonly colour: Colour;
}

export interface FixtureKind {
  /** A `prop` hangs under a ceiling or a ledge and reaches the floor below. */
  readonly on: 'floor' | 'ceiling' | 'prop';
  /** At most one stands in each stretch of this many cells, with this chance. */
  readonly every: number;
  readonly chance: number;
  /** In cells: the flat surface it needs to each side, and the open height. */
  readonly side: number;
  readonly room: number;
  /** Whether it may be under water. */
  readonly sinks?: boolean;
  /** It is set into a back wall, which must reach this many pixels above the floor. */
  readonly needsWall?: number;
  /** What it lets out now and then. */
  readonly sheds?: 'drip' | 'steam';
  paint(brush: Brush, fixture: Fixture, dice: Dice): void;
  lamp?(fixture: Fixture): Lamp;
}

const mostRoom = fixtureReach.y / tileSize - 1;

/** Scatters dressing over the cells of an area. The level's seed and grid alone decide where. */
export function scatter(site: Site, area: Area, kinds: readonly FixtureKind[]): Fixture[] {
  const fixtures: Fixture[] = [];
  site.eachCell(area, 0, (column, row) => {
    if (site.has(column, row, Cell.solid | Cell.oneWay) || row >= site.level.rows) return;
    if (!site.isSolid(column, row + 1) && !site.has(column, row - 1, Cell.solid | Cell.oneWay)) return;
    kinds.forEach((kind, index) => {
      const salt = site.seed + index * 101;
      const stretch = Math.floor(column / kind.every);
      const chosen = stretch * kind.every + Math.floor((0.2 + 0.6 * hash(stretch, row, salt)) * kind.every);
      if (column !== chosen || hash(row, stretch, salt + 1) >= kind.chance) return;
      const room = roomFor(site, kind, column, row);
      if (room < kind.room) return;
      const y = (kind.on === 'floor' ? row + 1 : row) * tileSize;
      const x = (column + 0.5) * tileSize;
      if (kind.needsWall && !isWalledAround(site, x, y - kind.needsWall, kind.side * tileSize)) return;
      const seed = new Dice(salt + column * 4099 + row).seedAnother();
      fixtures.push({ kind, x, y, room: room * tileSize, seed });
    });
  });
  return fixtures;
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
