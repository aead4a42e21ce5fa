import { toneOf } from '../../art/colour';
import { slab } from '../../art/shapes';
import type { BuriedDetail } from '../../terrain/buried-details';

const dim = [0x1c110d, 0x33211a, 0x452d20, 0x563a27, 0x6a4c30];

const scrolls: BuriedDetail = (canvas, x, y, random) => {
  slab(canvas, x - 36, y - 19, 72, 38, dim);
  canvas.box(x - 33, y - 16, 66, 32, toneOf(dim, 0));
  for (let row = 0; row < 3; row++) {
    for (let at = -27 + (row & 1) * 5; at < 29; at += 11) {
      if (row === 2 && random.chance(0.4)) continue;
      canvas.disc(x + at, y + 11 - row * 9, 5, toneOf(dim, random.integer(3, 4)));
      canvas.ring(x + at, y + 11 - row * 9, 3, 1, toneOf(dim, 1));
    }
  }
};

const strongbox: BuriedDetail = (canvas, x, y, random) => {
  slab(canvas, x - 22, y - 22, 44, 44, dim);
  slab(canvas, x - 17, y - 17, 34, 34, dim);
  canvas.ring(x, y, 9, 2, toneOf(dim, 4));
  const turn = random.between(0, 1);
  for (const angle of [turn, turn + Math.PI / 2]) {
    const [across, down] = [Math.cos(angle) * 12, Math.sin(angle) * 12];
    canvas.line(x - across, y - down, x + across, y + down, toneOf(dim, 4), 2);
  }
};

const forgottenShelf: BuriedDetail = (canvas, x, y, random) => {
  slab(canvas, x - 44, y - 14, 88, 28, dim);
  canvas.box(x - 41, y - 11, 82, 22, toneOf(dim, 0));
  for (let at = -40; at < 37; at += 5) {
    const height = random.integer(12, 20);
    if (random.chance(0.85))
      canvas.box(x + at, y + 11 - height, 4, height, toneOf(dim, random.integer(2, 4)));
  }
};

export const archiveBuriedDetails = [scrolls, strongbox, forgottenShelf];
