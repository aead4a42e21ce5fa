import { spriteOf } from '../art/brush';
import type { Sprite } from '../painter';

const white = 0xffffff;
/** The lower, the thinner a star's points. */
const pinch = 0.47;

/** White shapes, to be tinted. Each size is baked when first wanted, so that none is ever scaled to mush. */
function bySize(bake: (size: number) => Sprite): (size: number) => Sprite {
  const baked: Sprite[] = [];
  return (wanted) => {
    const size = Math.max(1, wanted > 24 ? Math.round(wanted / 3) * 3 : Math.round(wanted));
    baked[size] ??= bake(size);
    return baked[size];
  };
}

export const puffShape = bySize((radius) =>
  spriteOf(radius, radius, (brush) => {
    brush.disc(0, 0, radius, 0xa8a0b0);
    brush.disc(-radius * 0.15, -radius * 0.2, radius * 0.8, white);
  }),
);

export const thinRingShape = bySize((radius) =>
  spriteOf(radius, radius, (brush) => brush.ring(0, 0, radius, 1.1, white)),
);

export const thickRingShape = bySize((radius) =>
  spriteOf(radius, radius, (brush) => brush.ring(0, 0, radius, Math.min(3, radius / 3), white)),
);

/** A four-pointed star with hollow sides. */
export const starShape = bySize((reach) =>
  spriteOf(reach + 1, reach + 1, (brush) =>
    brush.wash((x, y, under) =>
      Math.abs(x) ** pinch + Math.abs(y) ** pinch <= reach ** pinch ? white : under,
    ),
  ),
);

/** One pixel, to be stretched into a line that runs to the right of its origin. */
export const strokeShape: Sprite = { ...spriteOf(1, 1, (brush) => brush.wash(white)), originX: 0 };
