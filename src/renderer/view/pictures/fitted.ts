import type { Size } from '#level/level';
import { tileSize } from '#shared/units';
import { PixelCanvas } from '../art/pixel-canvas';
import { Easel, type Painting, paintingOn } from './easel';
import type { Materials } from './materials';
import type { FittedPicture } from './picture';

/** No picture is drawn larger than this, in pixels, however large its rectangle. */
const largestSide = 640;
/** Counted in pixels, since a crowd of small pictures that did not all fit would be painted again on every frame. */
const maxKeptPixels = 48 * largestSide ** 2;
/** What the smallest picture counts as, which bounds how many are kept. */
const leastPixels = 32 ** 2;

/** In order of last use. */
const kept = new Map<string, Painting>();
let keptPixels = 0;

function pixelsOf({ canvas }: Painting): number {
  return Math.max(leastPixels, canvas.width * canvas.height);
}

/**
 * A picture as large as fits, with its origin at the middle of its bottom edge. It is kept, since many chunks
 * share it. `key` tells one picture and set of materials from another.
 */
export function paintFitted(
  picture: FittedPicture,
  within: Size,
  materials: Materials,
  key: string,
): Painting {
  const [wide, tall] = [picture.size[0] * tileSize, picture.size[1] * tileSize];
  const scale = Math.min(within.width / wide, within.height / tall, largestSide / Math.max(wide, tall));
  const fullKey = `${key} ${scale}`;
  let painting = kept.get(fullKey);
  if (!painting) {
    const [half, height] = [Math.floor((wide * scale) / 2), Math.floor(tall * scale)];
    const easel = new Easel(paintingOn(new PixelCanvas(-half, -height, half * 2, height)), scale, [
      0,
      -height,
    ]);
    picture.paint(easel, materials);
    painting = easel.painting;
    keptPixels += pixelsOf(painting);
  }
  kept.delete(fullKey);
  kept.set(fullKey, painting);
  for (const [oldKey, oldest] of kept) {
    if (keptPixels <= maxKeptPixels) break;
    kept.delete(oldKey);
    keptPixels -= pixelsOf(oldest);
  }
  return painting;
}
