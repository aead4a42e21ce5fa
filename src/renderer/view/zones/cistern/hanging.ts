import { toneOf } from '../../art/colour';
import { chain } from '../../art/ironwork';
import { foliage, tendril } from '../../art/plants';
import { cable, collar, cylinder, lathe } from '../../art/shapes';
import { type DecorationKind, hangingHeight } from '../../terrain/decorations';
import { glow, lamplight, leaves, stone } from './tones';

export const stonePillar: DecorationKind = {
  on: 'pillar',
  spacing: 7,
  chance: 0.6,
  halfWidth: 0,
  clearance: 2,
  allowsWater: true,
  paint(canvas, { x, y, clearance }, random) {
    cylinder(canvas, x, y - 12, 6, clearance + 12, stone);
    for (let drum = y + 8; drum < y + clearance; drum += random.integer(12, 20))
      canvas.box(x - 6, drum, 12, 1, toneOf(stone, 0));
    lathe(
      canvas,
      x,
      [
        [y - 12, 10],
        [y + 2, 10],
        [y + 7, 6],
      ],
      stone,
    );
    collar(canvas, x, y + clearance - 5, 9, 5, stone);
    if (random.chance(0.6)) tendril(canvas, x + random.integer(-4, 4), y, clearance * 0.8, 2, leaves, random);
  },
};

export const roots: DecorationKind = {
  on: 'ceiling',
  spacing: 4,
  chance: 0.7,
  halfWidth: 0,
  clearance: 3,
  emits: 'drip',
  paint(canvas, { x, y, clearance }, random) {
    for (let root = random.integer(2, 4); root > 0; root--) {
      tendril(
        canvas,
        x + random.integer(-7, 7),
        y - 2,
        random.between(0.12, 0.5) * clearance,
        root,
        leaves,
        random,
      );
    }
    foliage(canvas, x, y, 9, 4, leaves, random);
  },
};

export const garland: DecorationKind = {
  on: 'ceiling',
  spacing: 9,
  chance: 0.6,
  halfWidth: 2,
  clearance: 4,
  paint(canvas, { x, y }, random) {
    for (const tone of [1, 2])
      cable(
        canvas,
        x - random.integer(24, 38),
        y - 2,
        random.integer(44, 62),
        random.integer(10, 30),
        toneOf(leaves, tone),
        3 - tone,
      );
  },
};

export const lantern: DecorationKind = {
  on: 'ceiling',
  spacing: 13,
  chance: 0.8,
  halfWidth: 1,
  clearance: 4,
  paint(canvas, decoration) {
    const { x } = decoration;
    const y = hangingHeight(decoration);
    chain(canvas, x, decoration.y, y - decoration.y, stone);
    canvas.box(x - 4, y + 3, 9, 10, toneOf(stone, 0));
    canvas.box(x - 3, y + 4, 7, 8, glow[1]);
    canvas.box(x - 2, y + 6, 5, 5, glow[2]);
    canvas.box(x, y + 4, 1, 8, glow[0]);
    lathe(
      canvas,
      x + 0.5,
      [
        [y - 1, 1],
        [y + 4, 7],
      ],
      stone,
    );
    lathe(
      canvas,
      x + 0.5,
      [
        [y + 12, 5],
        [y + 16, 1],
      ],
      stone,
    );
  },
  lamp: (decoration) => ({
    x: decoration.x,
    y: hangingHeight(decoration) + 8,
    radius: 88,
    colour: lamplight,
  }),
};
