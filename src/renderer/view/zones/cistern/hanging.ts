import { toneOf } from '../../art/colour';
import { cable, collar, cylinder, lathe } from '../../art/forms';
import { foliage, tendril } from '../../art/growth';
import { chain } from '../../art/ironwork';
import { type FixtureKind, hangingHeight } from '../../terrain/fixtures';
import { glow, lamplight, leaves, stone } from './tones';

export const pier: FixtureKind = {
  on: 'prop',
  every: 7,
  chance: 0.6,
  side: 0,
  room: 2,
  sinks: true,
  paint(brush, { x, y, room }, dice) {
    cylinder(brush, x, y - 12, 6, room + 12, stone);
    for (let drum = y + 8; drum < y + room; drum += dice.whole(12, 20))
      brush.box(x - 6, drum, 12, 1, toneOf(stone, 0));
    lathe(
      brush,
      x,
      [
        [y - 12, 10],
        [y + 2, 10],
        [y + 7, 6],
      ],
      stone,
    );
    collar(brush, x, y + room - 5, 9, 5, stone);
    if (dice.chance(0.6)) tendril(brush, x + dice.whole(-4, 4), y, room * 0.8, 2, leaves, dice);
  },
};

export const roots: FixtureKind = {
  on: 'ceiling',
  every: 4,
  chance: 0.7,
  side: 0,
  room: 3,
  sheds: 'drip',
  paint(brush, { x, y, room }, dice) {
    for (let root = dice.whole(2, 4); root > 0; root--) {
      tendril(brush, x + dice.whole(-7, 7), y - 2, dice.between(0.12, 0.5) * room, root, leaves, dice);
    }
    foliage(brush, x, y, 9, 4, leaves, dice);
  },
};

export const garland: FixtureKind = {
  on: 'ceiling',
  every: 9,
  chance: 0.6,
  side: 2,
  room: 4,
  paint(brush, { x, y }, dice) {
    for (const tone of [1, 2])
      cable(
        brush,
        x - dice.whole(24, 38),
        y - 2,
        dice.whole(44, 62),
        dice.whole(10, 30),
        toneOf(leaves, tone),
        3 - tone,
      );
  },
};

export const lantern: FixtureKind = {
  on: 'ceiling',
  every: 13,
  chance: 0.8,
  side: 1,
  room: 4,
  paint(brush, fixture) {
    const { x } = fixture;
    const y = hangingHeight(fixture);
    chain(brush, x, fixture.y, y - fixture.y, stone);
    brush.box(x - 4, y + 3, 9, 10, toneOf(stone, 0));
    brush.box(x - 3, y + 4, 7, 8, glow[1]);
    brush.box(x - 2, y + 6, 5, 5, glow[2]);
    brush.box(x, y + 4, 1, 8, glow[0]);
    lathe(
      brush,
      x + 0.5,
      [
        [y - 1, 1],
        [y + 4, 7],
      ],
      stone,
    );
    lathe(
      brush,
      x + 0.5,
      [
        [y + 12, 5],
        [y + 16, 1],
      ],
      stone,
    );
  },
  lamp: (fixture) => ({
    x: fixture.x,
    y: hangingHeight(fixture) + 8,
    radius: 88,
    colour: lamplight,
  }),
};
