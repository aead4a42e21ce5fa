import { toneOf } from '../../art/colour';
import { gear, pipe } from '../../art/ironwork';
import { collar, cylinder, slab } from '../../art/shapes';
import type { BuriedDetail } from '../../terrain/buried-details';

const dim = [0x0c080d, 0x1e1520, 0x2a1d28, 0x362631, 0x443038];
const embers = [0x1f0f15, 0x321518, 0x481c1a];

const gears: BuriedDetail = (canvas, x, y, random) => {
  const [radius, side] = [random.integer(22, 32), random.sign()];
  gear(canvas, x + side * (radius + 9), y + 14, 17, dim);
  gear(canvas, x, y, radius, dim);
};

const pipes: BuriedDetail = (canvas, x, y, random) => {
  const half = random.integer(40, 62);
  const riser = x + random.integer(-24, 24);
  cylinder(canvas, riser, y, 4, 36, dim);
  collar(canvas, riser, y + 32, 6, 4, dim);
  pipe(canvas, x - half, y, half * 2, 6, dim);
  pipe(canvas, x - half, y - 12, half * 2, 2, dim);
  for (const side of [-half, half]) slab(canvas, x + side - 5, y - 17, 10, 27, dim);
};

const flue: BuriedDetail = (canvas, x, y) => {
  canvas.arch(x, y - 17, 38, 30, toneOf(dim, 3));
  canvas.arch(x, y - 14, 32, 27, toneOf(dim, 0));
  canvas.arch(x, y - 12, 28, 25, (px, py) =>
    (px - x + 30) % 5 < 2 ? toneOf(dim, 0) : toneOf(embers, (py - y + 6 + ((px + py) & 1) * 3) / 9),
  );
  slab(canvas, x - 22, y + 13, 44, 4, dim);
};

export const foundryBuriedDetails = [gears, gears, pipes, pipes, flue];
