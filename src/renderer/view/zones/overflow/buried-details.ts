import { toneOf } from '../../art/colour';
import { glyph } from '../../art/shapes';
import type { BuriedDetail } from '../../terrain/buried-details';
import { frame } from './shapes';

const dim = [0x060410, 0x171234, 0x211a46, 0x2d2458, 0x392d68];
const litColour = 0x4a1f62;

const lostFrames: BuriedDetail = (canvas, x, y, random) => {
  const turn = random.between(0, 1);
  for (const [depth, reach] of [38, 23, 13].entries()) frame(canvas, x, y, reach, turn + depth * 0.3, dim);
  canvas.box(x - 1, y - 1, 2, 2, litColour);
};

const inscription: BuriedDetail = (canvas, x, y, random) => {
  for (let line = -2; line < 2; line++) {
    for (let letter = random.integer(-5, -3), end = random.integer(1, 5); letter < end; letter++) {
      glyph(
        canvas,
        x + letter * 10,
        y + line * 11,
        3,
        random.chance(0.12) ? litColour : toneOf(dim, 3),
        random,
      );
    }
  }
};

const circuitTraces: BuriedDetail = (canvas, x, y, random) => {
  const [bend, way] = [x + random.integer(-20, 10), random.sign()];
  for (let lane = -2; lane <= 2; lane++) {
    const [from, to, row] = [x - random.integer(30, 66), x + random.integer(36, 66), y + lane * 6];
    const corner = bend - lane * way * 2;
    canvas.line(from, row, corner, row, toneOf(dim, 3));
    canvas.line(corner, row, corner + 14, row + way * 14, toneOf(dim, 3));
    canvas.line(corner + 14, row + way * 14, to, row + way * 14, toneOf(dim, 3));
    canvas.box(from - 1, row - 1, 3, 3, toneOf(dim, 4));
    canvas.box(to - 1, row + way * 14 - 1, 3, 3, random.chance(0.4) ? litColour : toneOf(dim, 4));
  }
};

export const overflowBuriedDetails = [lostFrames, inscription, circuitTraces, circuitTraces];
