import { toneOf } from '../../art/colour';
import { glyph } from '../../art/forms';
import type { Relic } from '../../terrain/relics';
import { frame } from './solids';

const dim = [0x060410, 0x100c26, 0x151130, 0x1b163c, 0x251d4c];
const live = 0x4a1f62;

const lostFrames: Relic = (brush, x, y, dice) => {
  const turn = dice.between(0, 1);
  for (const [depth, reach] of [38, 23, 13].entries()) frame(brush, x, y, reach, turn + depth * 0.3, dim);
  brush.box(x - 1, y - 1, 2, 2, live);
};

const inscription: Relic = (brush, x, y, dice) => {
  for (let line = -2; line < 2; line++) {
    for (let letter = dice.whole(-5, -3), end = dice.whole(1, 5); letter < end; letter++) {
      glyph(brush, x + letter * 10, y + line * 11, 3, dice.chance(0.12) ? live : toneOf(dim, 3), dice);
    }
  }
};

const traces: Relic = (brush, x, y, dice) => {
  const [bend, way] = [x + dice.whole(-20, 10), dice.sign()];
  for (let lane = -2; lane <= 2; lane++) {
    const [from, to, row] = [x - dice.whole(30, 66), x + dice.whole(36, 66), y + lane * 6];
    const corner = bend - lane * way * 2;
    brush.line(from, row, corner, row, toneOf(dim, 3));
    brush.line(corner, row, corner + 14, row + way * 14, toneOf(dim, 3));
    brush.line(corner + 14, row + way * 14, to, row + way * 14, toneOf(dim, 3));
    brush.box(from - 1, row - 1, 3, 3, toneOf(dim, 4));
    brush.box(to - 1, row + way * 14 - 1, 3, 3, dice.chance(0.4) ? live : toneOf(dim, 4));
  }
};

export const overflowRelics = [lostFrames, inscription, traces, traces];
