import { toneOf } from '../../art/colour';
import { lathe, slab } from '../../art/forms';
import { tendril } from '../../art/growth';
import type { Relic } from '../../terrain/relics';

const dim = [0x040b10, 0x0a1820, 0x0e2028, 0x132930, 0x1a3438];
const dimRoots = [0x040b10, 0x0b1d1e, 0x0f2623, 0x133028];

const catacomb: Relic = (brush, x, y, dice) => {
  for (const side of [-26, 0, 26]) {
    brush.arch(x + side, y - 17, 26, 32, toneOf(dim, 2));
    brush.arch(x + side, y - 14, 18, 29, toneOf(dim, 0));
    if (dice.chance(0.6))
      lathe(
        brush,
        x + side,
        [
          [y, 3],
          [y + 3, 2],
          [y + 7, 6],
          [y + 15, 3],
        ],
        dim,
      );
  }
  slab(brush, x - 42, y + 15, 84, 4, dim);
};

const ammonite: Relic = (brush, x, y, dice) => {
  const [start, way] = [dice.between(0, 6), dice.sign()];
  for (let turn = 0; turn < 15; turn += 0.3) {
    const out = 1.6 * Math.exp(turn * 0.16);
    const [atX, atY] = [x + Math.cos(start + way * turn) * out, y + Math.sin(start + way * turn) * out];
    brush.disc(atX, atY, out * 0.45 + 0.6, toneOf(dim, 0));
    brush.disc(atX, atY - 0.5, out * 0.45 - 0.4, toneOf(dim, Math.round(turn / 0.3) % 2 ? 3 : 2));
  }
};

const taproots: Relic = (brush, x, y, dice) => {
  for (let root = 0; root < 5; root++)
    tendril(brush, x + dice.whole(-30, 30), y - 42, dice.whole(40, 84), dice.whole(2, 5), dimRoots, dice);
};

export const cisternRelics = [catacomb, ammonite, taproots, taproots];
