import { toneOf } from '../../art/colour';
import { tendril } from '../../art/plants';
import { lathe, slab } from '../../art/shapes';
import type { BuriedDetail } from '../../terrain/buried-details';

const dim = [0x040b10, 0x0e2028, 0x152c33, 0x1c373b, 0x254444];
const dimRoots = [0x040b10, 0x102a26, 0x15352b, 0x1a4030];

const catacomb: BuriedDetail = (canvas, x, y, random) => {
  for (const side of [-26, 0, 26]) {
    canvas.arch(x + side, y - 17, 26, 32, toneOf(dim, 2));
    canvas.arch(x + side, y - 14, 18, 29, toneOf(dim, 0));
    if (random.chance(0.6))
      lathe(
        canvas,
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
  slab(canvas, x - 42, y + 15, 84, 4, dim);
};

const ammonite: BuriedDetail = (canvas, x, y, random) => {
  const [start, way] = [random.between(0, 6), random.sign()];
  for (let turn = 0; turn < 15; turn += 0.3) {
    const out = 1.6 * Math.exp(turn * 0.16);
    const [atX, atY] = [x + Math.cos(start + way * turn) * out, y + Math.sin(start + way * turn) * out];
    canvas.disc(atX, atY, out * 0.45 + 0.6, toneOf(dim, 0));
    canvas.disc(atX, atY - 0.5, out * 0.45 - 0.4, toneOf(dim, Math.round(turn / 0.3) % 2 ? 3 : 2));
  }
};

const taproots: BuriedDetail = (canvas, x, y, random) => {
  for (let root = 0; root < 5; root++)
    tendril(
      canvas,
      x + random.integer(-30, 30),
      y - 42,
      random.integer(40, 84),
      random.integer(2, 5),
      dimRoots,
      random,
    );
};

export const cisternBuriedDetails = [catacomb, ammonite, taproots, taproots];
