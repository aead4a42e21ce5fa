import { applyLight } from '../art/colour';
import { dither } from '../art/noise';
import { type PixelCanvas, transparent } from '../art/pixel-canvas';
import type { Lamp } from './decorations';

const bands = 5;

/**
 * Adds lamplight to what is painted. Where lamps overlap only the strongest counts, so that nothing is
 * overexposed.
 */
export function applyLamps(canvas: PixelCanvas, lamps: readonly Lamp[], strength: number): void {
  const near = lamps.filter(
    ({ x, y, radius }) =>
      x + radius > canvas.left &&
      x - radius < canvas.left + canvas.width &&
      y + radius > canvas.top &&
      y - radius < canvas.top + canvas.height,
  );
  if (near.length === 0) return;
  canvas.fill((x, y, under) => {
    if (under === transparent) return transparent;
    let strongest = 0;
    let colour = 0;
    for (const lamp of near) {
      const nearness = 1 - Math.sqrt((x - lamp.x) ** 2 + (y - lamp.y) ** 2) / lamp.radius;
      if (nearness <= strongest) continue;
      strongest = nearness;
      colour = lamp.colour;
    }
    return strongest === 0
      ? under
      : applyLight(under, colour, (dither(strongest ** 1.6 * bands, x, y) / bands) * strength);
  });
}
