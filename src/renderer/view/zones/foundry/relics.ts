import { toneOf } from '../../art/colour';
import { collar, cylinder, slab } from '../../art/forms';
import { gear, pipe } from '../../art/ironwork';
import type { Relic } from '../../terrain/relics';

const dim = [0x0c080d, 0x17101a, 0x1e1520, 0x281c27, 0x33232d];
const embers = [0x1f0f15, 0x321518, 0x481c1a];

const seizedGears: Relic = (brush, x, y, dice) => {
  const [radius, side] = [dice.whole(22, 32), dice.sign()];
  gear(brush, x + side * (radius + 9), y + 14, 17, dim);
  gear(brush, x, y, radius, dim);
};

const mains: Relic = (brush, x, y, dice) => {
  const half = dice.whole(40, 62);
  const riser = x + dice.whole(-24, 24);
  cylinder(brush, riser, y, 4, 36, dim);
  collar(brush, riser, y + 32, 6, 4, dim);
  pipe(brush, x - half, y, half * 2, 6, dim);
  pipe(brush, x - half, y - 12, half * 2, 2, dim);
  for (const side of [-half, half]) slab(brush, x + side - 5, y - 17, 10, 27, dim);
};

const flue: Relic = (brush, x, y) => {
  brush.arch(x, y - 17, 38, 30, toneOf(dim, 3));
  brush.arch(x, y - 14, 32, 27, toneOf(dim, 0));
  brush.arch(x, y - 12, 28, 25, (px, py) =>
    (px - x + 30) % 5 < 2 ? toneOf(dim, 0) : toneOf(embers, (py - y + 6 + ((px + py) & 1) * 3) / 9),
  );
  slab(brush, x - 22, y + 13, 44, 4, dim);
};

export const foundryRelics = [seizedGears, seizedGears, mains, mains, flue];
