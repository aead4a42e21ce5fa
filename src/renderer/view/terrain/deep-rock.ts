import { mix, toneOf } from '../art/colour';
import { hash } from '../art/noise';
import { wrap } from '../art/numbers';
import { PixelCanvas } from '../art/pixel-canvas';
import type { Colour } from '../art/pixels';

const bay = { width: 192, height: 160 };
const pierHalf = 16;
const courseHeight = 16;
const ring = { inner: 62, outer: 80, stones: 13 };

/** One bay for each zone's stone. */
const patterns = new WeakMap<readonly Colour[], PixelCanvas>();

/**
 * The body of the tower, where no light reaches: piers, courses and relieving arches of large blocks, in the three
 * darkest tones. It covers the canvas, and the lit stones are painted over it.
 */
export function paintDeepRock(canvas: PixelCanvas, stone: readonly Colour[]): void {
  const pattern = patterns.get(stone) ?? paintBay(stone);
  patterns.set(stone, pattern);
  const { left, top, width, height } = canvas;
  for (let y = top - wrap(top, bay.height); y < top + height; y += bay.height) {
    for (let x = left - wrap(left, bay.width); x < left + width; x += bay.width) canvas.paste(pattern, x, y);
  }
}

function paintBay(stone: readonly Colour[]): PixelCanvas {
  const canvas = new PixelCanvas(0, 0, bay.width, bay.height);
  const joint = toneOf(stone, 0);
  const faces = [0.25, 0.45, 0.65, 0.85, 1.05, 1.3].map((step) =>
    mix(toneOf(stone, 1 + Math.floor(step)), toneOf(stone, 2 + Math.floor(step)), step % 1),
  );
  const blockAt = (x: number, y: number, width: number, stagger: number, tone: number): Colour => {
    const course = Math.floor(y / courseHeight);
    const along = x + (course & 1) * stagger;
    const [across, down] = [wrap(along, width), wrap(y, courseHeight)];
    if (across === 0 || down === 0) return joint;
    const variation = hash(Math.floor(wrap(along, bay.width) / width), course) < 0.35 ? 1 : 0;
    return faces[tone + variation + (down === 1 || across === 1 ? 1 : 0)] ?? joint;
  };
  canvas.fill((x, y) => {
    const [across, down] = [wrap(x, bay.width) - bay.width / 2, wrap(y, bay.height)];
    if (down < courseHeight) return blockAt(x, y, 48, 0, 3);
    if (Math.abs(across + 0.5) > bay.width / 2 - pierHalf || across === bay.width / 2 - pierHalf)
      return blockAt(x + pierHalf, y, pierHalf * 2, 0, 2);
    const up = courseHeight + ring.outer - down;
    const out = Math.sqrt(across * across + up * up);
    if (up <= 0 || out < ring.inner || out > ring.outer) return blockAt(x, y, 32, 16, 0);
    const along = (Math.atan2(up, across) / Math.PI) * ring.stones;
    if (along % 1 < 0.07 || out < ring.inner + 1 || out > ring.outer - 1) return joint;
    return faces[out > ring.outer - 2.2 ? 5 : 3 + (Math.floor(along) & 1)] ?? joint;
  });
  return canvas;
}
