import { type Brush, clear } from '../art/brush';
import { lit } from '../art/colour';
import { band } from '../art/noise';
import type { Lamp } from './fixtures';

const bands = 5;

/** Lights what is painted. Where pools overlap the brighter wins, so nothing is ever bleached. */
export function shine(brush: Brush, lamps: readonly Lamp[], strength: number): void {
  const near = lamps.filter(
    ({ x, y, radius }) =>
      x + radius > brush.left &&
      x - radius < brush.left + brush.width &&
      y + radius > brush.top &&
      y - radius < brush.top + brush.height,
  );
  if (near.length === 0) return;
  brush.wash((x, y, under) => {
    if (under === clear) return clear;
    let most = 0;
    let colour = 0;
    for (const lamp of near) {
      const nearness = 1 - Math.sqrt((x - lamp.x) ** 2 + (y - lamp.y) ** 2) / lamp.radius;
      if (nearness <= most) continue;
      most = nearness;
      colour = lamp.colour;
    }
    return most === 0 ? under : lit(under, colour, (band(most ** 1.6 * bands, x, y) / bands) * strength);
  });
}
