import { toneOf } from '../../art/colour';
import { cable, collar, cylinder, lathe, slab } from '../../art/forms';
import { gear, pipe, truss } from '../../art/ironwork';
import type { FixtureKind } from '../../terrain/fixtures';
import { cutWindow } from '../../terrain/window';
import { copper, flame, iron, lamplight } from './tones';

export const millWindow: FixtureKind = {
  on: 'floor',
  standsOut: true,
  every: 6,
  chance: 0.85,
  side: 1,
  room: 5,
  sinks: true,
  needsWall: 80,
  paint(brush, { x, y }, dice) {
    cutWindow(brush, x, y - 24, 28, 46, copper);
    for (const across of [-5, 4]) brush.box(x + across, y - 69, 1, 45, toneOf(iron, 1));
    for (const up of [35, 46, 57]) brush.box(x - 14, y - up, dice.chance(0.8) ? 28 : 10, 1, toneOf(iron, 1));
  },
};

export const boiler: FixtureKind = {
  on: 'floor',
  standsOut: true,
  every: 23,
  chance: 0.7,
  side: 2,
  room: 6,
  sheds: 'steam',
  paint(brush, { x, y, room }, dice) {
    const height = dice.whole(46, 62);
    const flue = Math.min(room, height + 26);
    cylinder(brush, x, y - flue, 4, flue, iron);
    collar(brush, x, y - flue, 6, 3, iron);
    pipe(brush, x, y - 20, 32, 3, copper);
    cylinder(brush, x + 32, y - 23, 3, 23, copper);
    lathe(
      brush,
      x,
      [
        [y - height, 6],
        [y - height + 4, 14],
        [y - height + 11, 19],
        [y, 19],
      ],
      copper,
    );
    for (const up of [4, 27, height - 12]) collar(brush, x, y - up, 20, 3, iron);
    brush.arch(x, y - 22, 18, 17, toneOf(iron, 0));
    brush.arch(x, y - 20, 14, 13, (px, py) =>
      px % 3 === 0 ? toneOf(iron, 0) : py > y - 12 ? 0x8a4420 : 0x5c281c,
    );
    brush.disc(x - 6, y - 35, 4, toneOf(iron, 0));
    brush.disc(x - 6, y - 35, 3, 0x8d7560);
    brush.line(x - 6, y - 35, x - 5, y - 37, toneOf(iron, 0));
  },
  lamp: ({ x, y }) => ({ x, y: y - 12, radius: 48, colour: 0xc86830 }),
};

/** A level pipe with a highlight along it would look like a ledge. */
const dull = copper.slice(0, 3);

export const pipework: FixtureKind = {
  on: 'floor',
  every: 13,
  chance: 0.55,
  side: 2,
  room: 3,
  sinks: true,
  paint(brush, { x, y }, dice) {
    const [half, height] = [dice.whole(18, 32), dice.whole(14, 34)];
    pipe(brush, x - half, y - height, half * 2, 3, dull);
    for (const side of [-half, half]) {
      cylinder(brush, x + side, y - height, 3, height, dull);
      slab(brush, x + side - 4, y - height - 4, 8, 8, dull);
      collar(brush, x + side, y - 3, 5, 3, iron);
    }
  },
};

export const railing: FixtureKind = {
  on: 'floor',
  every: 8,
  chance: 0.45,
  side: 2,
  room: 2,
  paint(brush, { x, y }, dice) {
    const bays = dice.whole(3, 5);
    const left = x - bays * 7;
    for (let post = 0; post <= bays; post++) slab(brush, left + post * 14, y - 15, 2, 16, iron);
    // A straight, lit rail would look like a ledge.
    for (let bay = 0; bay < bays; bay++) cable(brush, left + bay * 14 + 1, y - 13, 14, 4, toneOf(iron, 2));
  },
};

export const scrap: FixtureKind = {
  on: 'floor',
  every: 7,
  chance: 0.5,
  side: 1,
  room: 2,
  sinks: true,
  paint(brush, { x, y }, dice) {
    if (dice.chance(0.5)) gear(brush, x + dice.whole(-8, 8), y - 4, dice.whole(10, 15), iron);
    for (let drum = dice.whole(0, 2); drum > 0; drum--) {
      const [at, height] = [x + drum * 13 - 18, dice.whole(13, 18)];
      cylinder(brush, at, y - height, 6, height, copper);
      for (const up of [height, height / 2, 2]) collar(brush, at, y - up, 6.6, 1, iron);
    }
    for (let lump = 0; lump < 12; lump++) {
      const out = dice.between(-16, 16);
      slab(brush, x + out, y - dice.between(2, 8 - Math.abs(out) / 3), dice.whole(3, 6), 6, iron);
    }
  },
};

/** Tall and latticed, so that it is not taken for a checkpoint. */
export const floodlight: FixtureKind = {
  on: 'floor',
  standsOut: true,
  every: 13,
  chance: 0.65,
  side: 1,
  room: 5,
  paint(brush, { x, y }) {
    truss(brush, x - 3, y - 72, 7, 72, iron);
    slab(brush, x - 5, y - 3, 11, 4, iron);
    // A level arm would look like a ledge.
    brush.line(x, y - 66, x + 15, y - 78, toneOf(iron, 1), 2);
    brush.line(x, y - 73, x + 15, y - 78, toneOf(iron, 0));
    brush.box(x + 15, y - 78, 1, 7, toneOf(iron, 0));
    brush.oval(x + 16, y - 65, 4, 2.5, flame.rim);
    brush.oval(x + 16, y - 65, 2.5, 1.6, flame.heart);
    lathe(
      brush,
      x + 16,
      [
        [y - 72, 1],
        [y - 66, 7],
      ],
      iron,
    );
  },
  lamp: ({ x, y }) => ({ x: x + 16, y: y - 63, radius: 100, colour: lamplight }),
};
