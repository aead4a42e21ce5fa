import { toneOf } from '../art/colour';
import { type PixelCanvas, transparent } from '../art/pixel-canvas';
import { slab, type ToneRamp } from '../art/shapes';

/** Cuts an arched window through a back wall, with a frame and a sill. */
export function cutWindow(
  canvas: PixelCanvas,
  x: number,
  sill: number,
  width: number,
  height: number,
  tones: ToneRamp,
): void {
  const [top, radius] = [sill - height, width / 2];
  canvas.arch(x, top - 5, width + 10, height + 5, toneOf(tones, 0));
  canvas.arch(x, top - 4, width + 8, height + 4, toneOf(tones, 2));
  for (let angle = 0; angle <= Math.PI; angle += Math.PI / 7) {
    const out = radius + 4;
    canvas.line(
      x,
      top + radius,
      x + Math.cos(angle) * out,
      top + radius - Math.sin(angle) * out,
      toneOf(tones, 0),
    );
  }
  for (let y = top + radius + 8; y < sill; y += 8)
    canvas.box(x - radius - 4, y, width + 8, 1, toneOf(tones, 0));
  canvas.arch(x, top - 1, width + 2, height + 1, toneOf(tones, 4));
  canvas.arch(x, top, width, height, transparent);
  slab(canvas, x - radius - 6, sill, width + 12, 4, tones);
}
