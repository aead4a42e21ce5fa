import { toneOf } from '../../art/colour';
import { transparent } from '../../art/pixel-canvas';
import { glyph, slab } from '../../art/shapes';
import { type DecorationKind, hangingHeight } from '../../terrain/decorations';
import { block, frame, shard } from './shapes';

const slate = [0x130f2e, 0x1c1640, 0x2a2056, 0x3b2c6e, 0x55408c];
const quartz = [0x261642, 0x381e58, 0x44246a, 0x62327e, 0x86489c];
const glyphColour = 0xa850b4;
const lamplight = 0xf080e0;

const skylight: DecorationKind = {
  on: 'floor',
  isProminent: true,
  spacing: 6,
  chance: 0.85,
  halfWidth: 1,
  clearance: 5,
  allowsWater: true,
  minWallHeight: 80,
  paint(canvas, { x, y }) {
    const middle = y - 46;
    canvas.polygon(
      [
        [x - 22, middle],
        [x, middle - 22],
        [x + 22, middle],
        [x, middle + 22],
      ],
      transparent,
    );
    frame(canvas, x, middle, 26, Math.PI / 4, slate);
    frame(canvas, x, middle, 14, 0, slate);
  },
};

const monolith: DecorationKind = {
  on: 'floor',
  isProminent: true,
  spacing: 12,
  chance: 0.65,
  halfWidth: 1,
  clearance: 5,
  allowsWater: true,
  paint(canvas, { x, y }, random) {
    let top = y;
    for (let piece = random.integer(2, 3); piece > 0; piece--) {
      const height = random.integer(1, 2) * 10 + 4;
      const left = x - 8 + (top < y ? random.integer(-3, 3) : 0);
      slab(canvas, left, top - height, 16, height + 1, slate);
      canvas.box(left + 12, top - height + 1, 3, height - 1, toneOf(slate, 1));
      for (let line = top - height + 4; line < top - 7; line += 10)
        glyph(canvas, left + 3, line, 3, glyphColour, random);
      top -= height + 4;
    }
  },
};

const portal: DecorationKind = {
  on: 'floor',
  isProminent: true,
  spacing: 25,
  chance: 0.7,
  halfWidth: 2,
  clearance: 6,
  allowsWater: true,
  paint(canvas, { x, y }, random) {
    const turn = random.between(-0.5, 0.5);
    frame(canvas, x, y - 26, 42, turn, slate, random.integer(3, 4));
    frame(canvas, x, y - 26, 24, turn + 0.4, slate);
  },
};

const spilledStack: DecorationKind = {
  on: 'floor',
  spacing: 8,
  chance: 0.5,
  halfWidth: 1,
  clearance: 3,
  allowsWater: true,
  paint(canvas, { x, y }, random) {
    const count = random.integer(1, 4);
    for (let level = 0; level < count; level++)
      block(canvas, x + random.integer(-3, 3), y - 5 - level * 6, 11, 4, slate);
    block(canvas, x + random.sign() * 15, y - 6, 5, 6, slate);
  },
};

const splinters: DecorationKind = {
  on: 'floor',
  spacing: 4,
  chance: 0.45,
  halfWidth: 0,
  clearance: 2,
  allowsWater: true,
  paint(canvas, { x, y }, random) {
    for (let each = 0; each < 3; each++)
      block(
        canvas,
        x + random.integer(-6, 6),
        y - random.integer(2, 4 + each * 5),
        random.integer(2, 4),
        3,
        slate,
      );
  },
};

const geode: DecorationKind = {
  on: 'floor',
  isProminent: true,
  spacing: 14,
  chance: 0.8,
  halfWidth: 1,
  clearance: 3,
  allowsWater: true,
  paint(canvas, { x, y }, random) {
    // Blunt, so that nobody takes them for spikes.
    for (const [out, height] of [
      [0, 24],
      [-8, 13],
      [7, 16],
      [-1, 7],
    ] as const) {
      const tall = height + random.integer(-2, 4);
      block(canvas, x + out, y - tall, 5, tall, quartz);
    }
  },
  lamp: ({ x, y }) => ({ x, y: y - 14, radius: 68, colour: 0xa058b0 }),
};

const fallingGlyphs: DecorationKind = {
  on: 'ceiling',
  spacing: 7,
  chance: 0.6,
  halfWidth: 0,
  clearance: 4,
  paint(canvas, { x, y, clearance }, random) {
    const lines = random.integer(2, Math.min(9, clearance / 18));
    for (let line = 0; line < lines; line++)
      glyph(canvas, x - 2, y + 4 + line * 8, 2, toneOf(quartz, 2.4 - (line / lines) * 2.4), random);
  },
};

const pendant: DecorationKind = {
  on: 'ceiling',
  spacing: 13,
  chance: 0.75,
  halfWidth: 1,
  clearance: 5,
  paint(canvas, decoration) {
    const { x } = decoration;
    const y = hangingHeight(decoration) + 12;
    for (let bead = decoration.y; bead < y - 10; bead += 4) canvas.box(x, bead, 1, 2, toneOf(slate, 4));
    frame(canvas, x + 0.5, y, 11, Math.PI / 4, slate);
    shard(canvas, x + 0.5, y + 4, x + 0.5, y - 5, 2.5, quartz);
  },
  lamp: (decoration) => ({
    x: decoration.x,
    y: hangingHeight(decoration) + 12,
    radius: 86,
    colour: lamplight,
  }),
};

/** Back to front. */
export const overflowDecorations = [
  skylight,
  portal,
  monolith,
  fallingGlyphs,
  spilledStack,
  splinters,
  geode,
  pendant,
];
