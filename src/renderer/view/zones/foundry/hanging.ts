import { toneOf } from '../../art/colour';
import { chain, pipe, truss } from '../../art/ironwork';
import { cable, glyph, lathe, slab } from '../../art/shapes';
import { type DecorationKind, hangingHeight } from '../../terrain/decorations';
import { copper, flame, iron, lamplight } from './tones';

export const girder: DecorationKind = {
  on: 'pillar',
  spacing: 7,
  chance: 0.6,
  halfWidth: 0,
  clearance: 2,
  allowsWater: true,
  paint(canvas, { x, y, clearance }) {
    truss(canvas, x - 6, y - 12, 12, clearance + 12, iron);
    slab(canvas, x - 8, y + clearance - 4, 16, 5, iron);
  },
};

export const hangingLamp: DecorationKind = {
  on: 'ceiling',
  spacing: 11,
  chance: 0.8,
  halfWidth: 1,
  clearance: 4,
  paint(canvas, decoration) {
    const { x } = decoration;
    const y = hangingHeight(decoration);
    chain(canvas, x, decoration.y, y - decoration.y, iron);
    canvas.disc(x + 0.5, y + 7, 4, flame.rim);
    canvas.disc(x + 0.5, y + 7, 2.6, flame.heart);
    lathe(
      canvas,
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
  lamp: (decoration) => ({
    x: decoration.x,
    y: hangingHeight(decoration) + 8,
    radius: 92,
    colour: lamplight,
  }),
};

export const chains: DecorationKind = {
  on: 'ceiling',
  spacing: 6,
  chance: 0.55,
  halfWidth: 0,
  clearance: 4,
  paint(canvas, { x, y, clearance }, random) {
    const length = random.integer(2, clearance / 13) * 6;
    chain(canvas, x, y, length, iron);
    canvas.ring(x + 0.5, y + length + 3, 4, 1.6, toneOf(iron, 3));
    if (random.chance(0.5)) chain(canvas, x + 6, y, length * 0.6, iron);
  },
};

export const conduit: DecorationKind = {
  on: 'ceiling',
  spacing: 8,
  chance: 0.6,
  halfWidth: 3,
  clearance: 3,
  paint(canvas, { x, y }, random) {
    cable(canvas, x - 48, y - 2, random.integer(50, 96), random.integer(14, 26), toneOf(iron, 1));
    pipe(canvas, x - 44, y + 7, 88, 3, copper);
    for (const side of [-44, 44]) slab(canvas, x + side - 4, y - 2, 8, 13, iron);
  },
};

export const banner: DecorationKind = {
  on: 'ceiling',
  spacing: 19,
  chance: 0.6,
  halfWidth: 1,
  clearance: 7,
  paint(canvas, { x, y }, random) {
    const length = random.integer(44, 64);
    for (let across = -9; across < 9; across++) {
      const fold = Math.abs(across + 0.5) > 7 ? 4 : 2 + Math.sin(across * 0.9) * 0.8;
      canvas.box(
        x + across,
        y,
        1,
        length - Math.abs(across + 0.5) - random.integer(0, 3),
        toneOf(copper, fold),
      );
    }
    for (const down of [12, 24]) glyph(canvas, x - 4, y + down, 4, 0x74422e, random);
    slab(canvas, x - 12, y + 2, 24, 3, iron);
  },
};
