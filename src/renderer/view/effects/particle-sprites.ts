import { bakeSprite } from '../art/pixel-canvas';
import type { Sprite } from '../painter';

const white = 0xffffff;
/** The lower, the thinner a star's points. */
const pinch = 0.47;

/** Caches a white shape, to be tinted, for each size. Scaling one sprite would distort its pixels. */
function bySize(bake: (size: number) => Sprite): (size: number) => Sprite {
  const baked: Sprite[] = [];
  return (wanted) => {
    const size = Math.max(1, wanted > 24 ? Math.round(wanted / 3) * 3 : Math.round(wanted));
    baked[size] ??= bake(size);
    return baked[size];
  };
}

export const puffShape = bySize((radius) =>
  bakeSprite(radius, radius, (canvas) => {
    canvas.disc(0, 0, radius, 0xa8a0b0);
    canvas.disc(-radius * 0.15, -radius * 0.2, radius * 0.8, white);
  }),
);

export const thinRingShape = bySize((radius) =>
  bakeSprite(radius, radius, (canvas) => canvas.ring(0, 0, radius, 1.1, white)),
);

export const thickRingShape = bySize((radius) =>
  bakeSprite(radius, radius, (canvas) => canvas.ring(0, 0, radius, Math.min(3, radius / 3), white)),
);

/** A four-pointed star with hollow sides. */
export const starShape = bySize((reach) =>
  bakeSprite(reach + 1, reach + 1, (canvas) =>
    canvas.fill((x, y, under) =>
      Math.abs(x) ** pinch + Math.abs(y) ** pinch <= reach ** pinch ? white : under,
    ),
  ),
);

/** One pixel, to be stretched into a line that runs to the right of its origin. */
export const strokeShape: Sprite = { ...bakeSprite(1, 1, (canvas) => canvas.fill(white)), originX: 0 };
