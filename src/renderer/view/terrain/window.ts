import { type Brush, clear } from '../art/brush';
import { toneOf } from '../art/colour';
import { slab, type Tones } from '../art/forms';

/** Cuts a round-headed window through a back wall, with a surround and a sill. */
export function cutWindow(
  brush: Brush,
  x: number,
  sill: number,
  width: number,
  height: number,
  tones: Tones,
): void {
  const [top, radius] = [sill - height, width / 2];
  brush.arch(x, top - 5, width + 10, height + 5, toneOf(tones, 0));
  brush.arch(x, top - 4, width + 8, height + 4, toneOf(tones, 2));
  for (let angle = 0; angle <= Math.PI; angle += Math.PI / 7) {
    const out = radius + 4;
    brush.line(
      x,
      top + radius,
      x + Math.cos(angle) * out,
      top + radius - Math.sin(angle) * out,
      toneOf(tones, 0),
    );
  }
  for (let y = top + radius + 8; y < sill; y += 8)
    brush.box(x - radius - 4, y, width + 8, 1, toneOf(tones, 0));
  brush.arch(x, top - 1, width + 2, height + 1, toneOf(tones, 4));
  brush.arch(x, top, width, height, clear);
  slab(brush, x - radius - 6, sill, width + 12, 4, tones);
}
