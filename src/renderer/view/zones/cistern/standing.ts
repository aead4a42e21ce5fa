import { toneOf } from '../../art/colour';
import { foliage, tendril } from '../../art/plants';
import { glyph, lathe, recolour, slab } from '../../art/shapes';
import type { DecorationKind } from '../../terrain/decorations';
import { cutWindow } from '../../terrain/window';
import { leaves, stone } from './tones';

export const archedWindows: DecorationKind = {
  on: 'floor',
  isProminent: true,
  spacing: 7,
  chance: 0.85,
  halfWidth: 2,
  clearance: 5,
  allowsWater: true,
  minWallHeight: 76,
  paint(canvas, { x, y }, random) {
    for (const side of [-12, 12]) cutWindow(canvas, x + side, y - 24, 16, 42, stone);
    tendril(canvas, x + random.integer(-16, 16), y - 68, random.integer(20, 44), 1, leaves, random);
  },
};

export const ruinedArch: DecorationKind = {
  on: 'floor',
  isProminent: true,
  spacing: 21,
  chance: 0.7,
  halfWidth: 2,
  clearance: 6,
  allowsWater: true,
  paint(canvas, { x, y }, random) {
    const spring = y - random.integer(36, 48);
    const side = random.sign();
    const stones = random.chance(0.5) ? 11 : random.integer(5, 8);
    const at = (turn: number, out: number): [number, number] => [
      x + side * Math.cos((turn * Math.PI) / 11) * out,
      spring - Math.sin((turn * Math.PI) / 11) * out,
    ];
    for (let turn = 0; turn < stones; turn++) {
      canvas.polygon(
        [at(turn, 22), at(turn, 33), at(turn + 1, 33), at(turn + 1, 22)],
        toneOf(stone, random.integer(2, 3)),
      );
      canvas.line(...at(turn, 22), ...at(turn, 32), toneOf(stone, 0));
    }
    for (const jamb of [side, -side]) {
      const top = jamb === side || stones === 11 ? spring : spring + random.integer(8, 22);
      for (let course = top; course < y; course += 9) slab(canvas, x + jamb * 27.5 - 6, course, 12, 9, stone);
      slab(canvas, x + jamb * 27.5 - 8, top - 2, 16, 4, stone);
    }
    const [leafX, leafY] = at(3, 32);
    foliage(canvas, leafX, leafY, 11, 5, leaves, random);
    for (let vine = 0; vine < 3; vine++)
      tendril(canvas, leafX - side * vine * 5, leafY, random.integer(14, 36), 1, leaves, random);
  },
};

export const urnOrHeadstone: DecorationKind = {
  on: 'floor',
  spacing: 10,
  chance: 0.55,
  halfWidth: 1,
  clearance: 3,
  allowsWater: true,
  paint(canvas, { x, y }, random) {
    if (random.chance(0.5)) {
      canvas.arch(x, y - 32, 19, 32, toneOf(stone, 3));
      canvas.arch(x + 1, y - 31, 17, 31, toneOf(stone, 2));
      for (const up of [24, 14]) glyph(canvas, x - 3, y - up, 3, toneOf(stone, 0), random);
    } else {
      lathe(
        canvas,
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
      canvas.box(x - 9, y - 13, 18, 1, recolour(toneOf(stone, 0)));
    }
    foliage(canvas, x + random.sign() * 10, y - 1, 8, 5, leaves, random);
  },
};

export const fern: DecorationKind = {
  on: 'floor',
  spacing: 4,
  chance: 0.6,
  halfWidth: 0,
  clearance: 2,
  allowsWater: true,
  paint(canvas, { x, y }, random) {
    for (let frond = 0; frond < 7; frond++) {
      const [lean, height] = [random.between(-12, 12), random.between(9, 21)];
      const colour = toneOf(leaves, 1 + frond / 2.5);
      for (let step = 0; step < 14; step++) {
        const share = step / 14;
        const spread = step & 1 ? 0.5 : 2.4 - share * 1.6;
        canvas.box(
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

export const kelp: DecorationKind = {
  on: 'floor',
  spacing: 3,
  chance: 0.55,
  halfWidth: 0,
  clearance: 4,
  allowsWater: true,
  minWaterDepth: 3,
  paint(canvas, { x, y }, random) {
    for (const tone of [2, 3, 4]) {
      const [root, height, phase] = [x + random.integer(-7, 7), random.integer(20, 54), random.between(0, 6)];
      for (let up = 0; up < height; up++) {
        const width = 1 + Math.abs(Math.sin(up / 4 + phase)) * 3 * (1 - up / height);
        canvas.box(root + Math.sin(up / 8 + phase) * 3 - width / 2, y - up, width, 1, toneOf(leaves, tone));
      }
    }
  },
};

export const bush: DecorationKind = {
  on: 'floor',
  spacing: 9,
  chance: 0.6,
  halfWidth: 1,
  clearance: 2,
  paint: (canvas, { x, y }, random) =>
    foliage(canvas, x, y - 4, random.integer(13, 21), random.integer(8, 13), leaves, random),
};

/** Green, since whatever glows yellow near the floor is taken for a pickup. */
export const mushrooms: DecorationKind = {
  on: 'floor',
  isProminent: true,
  spacing: 13,
  chance: 0.8,
  halfWidth: 1,
  clearance: 2,
  allowsWater: true,
  paint(canvas, { x, y }, random) {
    for (const size of [6, 4, 3]) {
      const [capX, capY] = [x + random.integer(-10, 10), y - size * 2 - random.integer(0, 4)];
      canvas.line(capX + random.integer(-2, 2), y, capX, capY, toneOf(stone, 3), size > 4 ? 2 : 1);
      canvas.arch(capX, capY - size + 1, size * 2, size - 1, 0x2f6650);
      canvas.box(capX - size + 1, capY, size * 2 - 2, 1, 0x548c66);
      canvas.dot(capX - 1, capY - size + 2, 0x548c66);
    }
  },
  lamp: ({ x, y }) => ({ x, y: y - 10, radius: 58, colour: 0x78b080 }),
};
