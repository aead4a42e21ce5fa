import { toneOf } from '../../art/colour';
import { glyph, lathe, over, slab } from '../../art/forms';
import { foliage, tendril } from '../../art/growth';
import type { FixtureKind } from '../../terrain/fixtures';
import { cutWindow } from '../../terrain/window';
import { leaves, stone } from './tones';

export const lancets: FixtureKind = {
  on: 'floor',
  standsOut: true,
  every: 7,
  chance: 0.85,
  side: 2,
  room: 5,
  sinks: true,
  needsWall: 76,
  paint(brush, { x, y }, dice) {
    for (const side of [-12, 12]) cutWindow(brush, x + side, y - 24, 16, 42, stone);
    tendril(brush, x + dice.whole(-16, 16), y - 68, dice.whole(20, 44), 1, leaves, dice);
  },
};

export const ruinedArch: FixtureKind = {
  on: 'floor',
  standsOut: true,
  every: 21,
  chance: 0.7,
  side: 2,
  room: 6,
  sinks: true,
  paint(brush, { x, y }, dice) {
    const spring = y - dice.whole(36, 48);
    const side = dice.sign();
    const stones = dice.chance(0.5) ? 11 : dice.whole(5, 8);
    const at = (turn: number, out: number): [number, number] => [
      x + side * Math.cos((turn * Math.PI) / 11) * out,
      spring - Math.sin((turn * Math.PI) / 11) * out,
    ];
    for (let turn = 0; turn < stones; turn++) {
      brush.shape(
        [at(turn, 22), at(turn, 33), at(turn + 1, 33), at(turn + 1, 22)],
        toneOf(stone, dice.whole(2, 3)),
      );
      brush.line(...at(turn, 22), ...at(turn, 32), toneOf(stone, 0));
    }
    for (const jamb of [side, -side]) {
      const top = jamb === side || stones === 11 ? spring : spring + dice.whole(8, 22);
      for (let course = top; course < y; course += 9) slab(brush, x + jamb * 27.5 - 6, course, 12, 9, stone);
      slab(brush, x + jamb * 27.5 - 8, top - 2, 16, 4, stone);
    }
    const [leafX, leafY] = at(3, 32);
    foliage(brush, leafX, leafY, 11, 5, leaves, dice);
    for (let vine = 0; vine < 3; vine++)
      tendril(brush, leafX - side * vine * 5, leafY, dice.whole(14, 36), 1, leaves, dice);
  },
};

export const relics: FixtureKind = {
  on: 'floor',
  every: 10,
  chance: 0.55,
  side: 1,
  room: 3,
  sinks: true,
  paint(brush, { x, y }, dice) {
    if (dice.chance(0.5)) {
      brush.arch(x, y - 32, 19, 32, toneOf(stone, 3));
      brush.arch(x + 1, y - 31, 17, 31, toneOf(stone, 2));
      for (const up of [24, 14]) glyph(brush, x - 3, y - up, 3, toneOf(stone, 0), dice);
    } else {
      lathe(
        brush,
        x,
        [
          [y - 24, 6],
          [y - 22, 4],
          [y - 19, 4],
          [y - 15, 9],
          [y - 9, 9],
          [y - 2, 4],
          [y, 6],
        ],
        stone,
      );
      brush.box(x - 9, y - 13, 18, 1, over(toneOf(stone, 0)));
    }
    foliage(brush, x + dice.sign() * 10, y - 1, 8, 5, leaves, dice);
  },
};

export const fern: FixtureKind = {
  on: 'floor',
  every: 4,
  chance: 0.6,
  side: 0,
  room: 2,
  sinks: true,
  paint(brush, { x, y }, dice) {
    for (let frond = 0; frond < 7; frond++) {
      const [lean, height] = [dice.between(-12, 12), dice.between(9, 21)];
      const colour = toneOf(leaves, 1 + frond / 2.5);
      for (let step = 0; step < 14; step++) {
        const share = step / 14;
        const spread = step & 1 ? 0.5 : 2.4 - share * 1.6;
        brush.box(
          x + lean * share ** 1.5 - spread,
          y - height * Math.sin(share * 1.9),
          spread * 2,
          1 + (step & 1),
          colour,
        );
      }
    }
  },
};

export const kelp: FixtureKind = {
  on: 'floor',
  every: 3,
  chance: 0.55,
  side: 0,
  room: 4,
  sinks: true,
  needsWater: 3,
  paint(brush, { x, y }, dice) {
    for (const tone of [2, 3, 4]) {
      const [root, height, phase] = [x + dice.whole(-7, 7), dice.whole(20, 54), dice.between(0, 6)];
      for (let up = 0; up < height; up++) {
        const width = 1 + Math.abs(Math.sin(up / 4 + phase)) * 3 * (1 - up / height);
        brush.box(root + Math.sin(up / 8 + phase) * 3 - width / 2, y - up, width, 1, toneOf(leaves, tone));
      }
    }
  },
};

export const bush: FixtureKind = {
  on: 'floor',
  every: 9,
  chance: 0.6,
  side: 1,
  room: 2,
  paint: (brush, { x, y }, dice) =>
    foliage(brush, x, y - 4, dice.whole(13, 21), dice.whole(8, 13), leaves, dice),
};

/** Green, since whatever glows yellow near the floor is taken for a pickup. */
export const mushrooms: FixtureKind = {
  on: 'floor',
  standsOut: true,
  every: 13,
  chance: 0.8,
  side: 1,
  room: 2,
  sinks: true,
  paint(brush, { x, y }, dice) {
    for (const size of [6, 4, 3]) {
      const [capX, capY] = [x + dice.whole(-10, 10), y - size * 2 - dice.whole(0, 4)];
      brush.line(capX + dice.whole(-2, 2), y, capX, capY, toneOf(stone, 3), size > 4 ? 2 : 1);
      brush.arch(capX, capY - size + 1, size * 2, size - 1, 0x2f6650);
      brush.box(capX - size + 1, capY, size * 2 - 2, 1, 0x548c66);
      brush.dot(capX - 1, capY - size + 2, 0x548c66);
    }
  },
  lamp: ({ x, y }) => ({ x, y: y - 10, radius: 58, colour: 0x78b080 }),
};
