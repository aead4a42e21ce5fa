import { toneOf } from '../../art/colour';
import { cable, glyph, lathe, slab } from '../../art/forms';
import { chain, pipe, truss } from '../../art/ironwork';
import { type FixtureKind, hangingHeight } from '../../terrain/fixtures';
import { copper, flame, iron, lamplight } from './tones';

export const girder: FixtureKind = {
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

export const hangingLamp: FixtureKind = {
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

export const chains: FixtureKind = {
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

export const conduit: FixtureKind = {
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

export const banner: FixtureKind = {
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
    for (const down of [12, 24]) glyph(brush, x - 4, y + down, 4, 0x74422e, dice);
    slab(brush, x - 12, y + 2, 24, 3, iron);
  },
};
