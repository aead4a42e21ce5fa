import { tileSize } from '#shared/units';
import { type Brush, clear } from '../art/brush';
import { mix } from '../art/colour';
import { band, noise } from '../art/noise';
import { lerp, wrap } from '../art/numbers';
import type { WaterLook } from '../zones/zone-look';
import type { Site } from './site';
import { deepest } from './water-depths';

/** The top of a surface cell is left out of the bake, since the surface moves within it. */
export const swellHeight = 8;

const bands = 14;
/** How much of a wall's own colour the water takes. */
const murk = 0.56;
const arcade = { width: 104, height: 136, radius: 38 };

/**
 * Fills water with its colour: darker far from the air, and crossed by slanting rays. It hides the
 * distance, so that water is plainly water, and costs nothing to draw.
 */
export function flood(brush: Brush, site: Site, { shallow, deep }: WaterLook): void {
  site.eachCell(brush, 0, (column, row) => {
    if (site.waterDepth(column, row) === 0) return;
    const [left, top] = [column * tileSize, row * tileSize];
    const above = [cornerDepth(site, column, row), cornerDepth(site, column + 1, row)] as const;
    const below = [cornerDepth(site, column, row + 1), cornerDepth(site, column + 1, row + 1)] as const;
    const skipped = site.isSurface(column, row) ? swellHeight : 0;
    brush.box(left, top + skipped, tileSize, tileSize - skipped, (x, y, under) => {
      const across = (x - left) / tileSize;
      const depth = lerp(
        lerp(above[0], above[1], across),
        lerp(below[0], below[1], across),
        (y - top) / tileSize,
      );
      const ray = Math.max(0, noise((x + y * 0.3) / 17, 0, site.seed) - 0.5) * (1 - depth) * 0.7;
      const shade =
        band((0.14 + depth * 0.58 - ray) * bands, x, y) + (under === clear ? drownedArcade(x, y) : 1);
      const colour = mix(shallow, deep, Math.max(0, shade) / bands);
      return under === clear ? colour : mix(under, colour, murk);
    });
  });
}

/** The mean of the water that meets at a cell's top left corner, from 0 to 1. */
function cornerDepth(site: Site, column: number, row: number): number {
  const depths = [0, 1, 2, 3]
    .map((cell) => site.waterDepth(column - (cell & 1), row - (cell >> 1)))
    .filter(Boolean);
  return depths.reduce((sum, depth) => sum + depth, 0) / depths.length / deepest;
}

/** How many bands darker open water is for the arches dimly seen through it. */
function drownedArcade(x: number, y: number): number {
  const across = wrap(x, arcade.width) - arcade.width / 2;
  const down = wrap(y, arcade.height);
  const out = Math.sqrt(across ** 2 + Math.min(0, down - arcade.width / 2 - 4) ** 2) - arcade.radius;
  if (out < 0) return 0;
  const isJoint = wrap(y, 8) === 0 || wrap(x + (y & 8), 16) === 0;
  return out < 4 ? 1 : 1 + Number(!isJoint);
}
