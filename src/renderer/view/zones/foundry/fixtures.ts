import { toneOf } from '../../art/colour';
import { cable, chain, collar, cylinder, gear, glyph, lathe, pipe, slab, truss } from '../../art/forms';
import { type FixtureKind, hangingHeight } from '../../terrain/fixtures';

import { cutWindow } from '../../terrain/window';

const iron = [0x150e17, 0x261b27, 0x3a2b37, 0x534049, 0x735a58];
const copper = [0x1c1118, 0x301b20, 0x462626, 0x5f352b, 0x7c4a32];
const lamplight = 0xffa850;
const flame = { rim: 0xffa040, heart: 0xffe9b0 };

const millWindow: FixtureKind = {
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

const girder: FixtureKind = {
  on: 'prop',
  every: 7,
  chance: 0.6,
  side: 0,
  room: 2,
  sinks: true,
  paint(brush, { x, y, room }) {
    truss(brush, x - 6, y - 12, 12, room + 12, iron);
    slab(brush, x - 8, y + room - 4, 16, 5, iron);
  },
};

const boiler: FixtureKind = {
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

const pipework: FixtureKind = {
  on: 'floor',
  every: 13,
  chance: 0.55,
  side: 2,
  room: 3,
  sinks: true,
  paint(brush, { x, y }, dice) {
    const [half, height] = [dice.whole(18, 32), dice.whole(14, 34)];
    pipe(brush, x - half, y - height, half * 2, 3, copper);
    for (const side of [-half, half]) {
      cylinder(brush, x + side, y - height, 3, height, copper);
      slab(brush, x + side - 4, y - height - 4, 8, 8, copper);
      collar(brush, x + side, y - 3, 5, 3, iron);
    }
    brush.box(x, y - height - 8, 2, 5, toneOf(iron, 2));
    slab(brush, x - 4, y - height - 10, 10, 3, copper);
  },
};

const railing: FixtureKind = {
  on: 'floor',
  every: 8,
  chance: 0.45,
  side: 2,
  room: 2,
  paint(brush, { x, y }, dice) {
    const bays = dice.whole(3, 5);
    const left = x - bays * 7;
    brush.box(left, y - 7, (bays - dice.whole(0, 1)) * 14, 1, toneOf(iron, 2));
    for (let post = 0; post <= bays; post++) slab(brush, left + post * 14, y - 15, 2, 16, iron);
    slab(brush, left, y - 13, bays * 14, 2, iron);
  },
};

const scrap: FixtureKind = {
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
const floodlight: FixtureKind = {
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

const hangingLamp: FixtureKind = {
  on: 'ceiling',
  every: 11,
  chance: 0.8,
  side: 1,
  room: 4,
  paint(brush, fixture) {
    const { x } = fixture;
    const y = hangingHeight(fixture);
    chain(brush, x, fixture.y, y - fixture.y, iron);
    brush.disc(x + 0.5, y + 7, 4, flame.rim);
    brush.disc(x + 0.5, y + 7, 2.6, flame.heart);
    lathe(
      brush,
      x + 0.5,
      [
        [y - 2, 2],
        [y + 1, 3],
        [y + 6, 9],
        [y + 7, 9],
      ],
      iron,
    );
  },
  lamp: (fixture) => ({ x: fixture.x, y: hangingHeight(fixture) + 8, radius: 92, colour: lamplight }),
};

const chains: FixtureKind = {
  on: 'ceiling',
  every: 6,
  chance: 0.55,
  side: 0,
  room: 4,
  paint(brush, { x, y, room }, dice) {
    const length = dice.whole(2, room / 13) * 6;
    chain(brush, x, y, length, iron);
    brush.ring(x + 0.5, y + length + 3, 4, 1.6, toneOf(iron, 3));
    if (dice.chance(0.5)) chain(brush, x + 6, y, length * 0.6, iron);
  },
};

const conduit: FixtureKind = {
  on: 'ceiling',
  every: 8,
  chance: 0.6,
  side: 3,
  room: 3,
  paint(brush, { x, y }, dice) {
    cable(brush, x - 48, y - 2, dice.whole(50, 96), dice.whole(14, 26), toneOf(iron, 1));
    pipe(brush, x - 44, y + 7, 88, 3, copper);
    for (const side of [-44, 44]) slab(brush, x + side - 4, y - 2, 8, 13, iron);
  },
};

const banner: FixtureKind = {
  on: 'ceiling',
  every: 19,
  chance: 0.6,
  side: 1,
  room: 7,
  paint(brush, { x, y }, dice) {
    const length = dice.whole(44, 64);
    for (let across = -9; across < 9; across++) {
      const fold = Math.abs(across + 0.5) > 7 ? 4 : 2 + Math.sin(across * 0.9) * 0.8;
      brush.box(x + across, y, 1, length - Math.abs(across + 0.5) - dice.whole(0, 3), toneOf(copper, fold));
    }
    for (const down of [12, 24]) glyph(brush, x - 4, y + down, 4, 0x96582f, dice);
    slab(brush, x - 12, y + 2, 24, 3, iron);
  },
};

/** Back to front. */
export const foundryFixtures = [
  millWindow,
  girder,
  banner,
  conduit,
  pipework,
  floodlight,
  boiler,
  scrap,
  railing,
  chains,
  hangingLamp,
];
