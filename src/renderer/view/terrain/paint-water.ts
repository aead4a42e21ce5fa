import { tileSize } from '#shared/units';
import { overlaps } from '../art/areas';
import { mix } from '../art/colour';
import { dither, noise } from '../art/noise';
import { lerp, wrap } from '../art/numbers';
import { PixelCanvas, transparent } from '../art/pixel-canvas';
import type { Area } from '../painter';
import type { WaterLook } from '../zones/zone-look';
import type { TileGrid } from './tile-grid';
import { maxWaterDepth } from './water-depths';

/** This many pixels at the top of a surface cell are not baked, because the waves move within them. */
export const waveHeight = 8;

const bands = 14;
/** How far a submerged wall is blended towards the colour of the water. */
export const waterTint = 0.56;
const arches = { width: 104, height: 136, radius: 38 };

/**
 * Fills water with its colour: darker far from the air, and crossed by slanting rays. It is opaque, so that
 * water is easy to recognise and the backdrop behind it need not be drawn. Scenery that moves cannot be
 * tinted in advance, so the water over the `moving` areas is returned on a canvas of its own.
 */
export function paintWater(
  canvas: PixelCanvas,
  grid: TileGrid,
  { shallow, deep }: WaterLook,
  moving: readonly Area[],
): PixelCanvas | undefined {
  let veil: PixelCanvas | undefined;
  grid.eachCell(canvas, 0, (column, row) => {
    if (grid.waterDepth(column, row) === 0) return;
    const [left, top] = [column * tileSize, row * tileSize];
    const above = [cornerDepth(grid, column, row), cornerDepth(grid, column + 1, row)] as const;
    const below = [cornerDepth(grid, column, row + 1), cornerDepth(grid, column + 1, row + 1)] as const;
    const skipped = grid.isWaterSurface(column, row) ? waveHeight : 0;
    const isVeiled = moving.some((area) => overlaps(area, { left, top, width: tileSize, height: tileSize }));
    if (isVeiled) veil ??= new PixelCanvas(canvas.left, canvas.top, canvas.width, canvas.height);
    canvas.box(left, top + skipped, tileSize, tileSize - skipped, (x, y, under) => {
      const across = (x - left) / tileSize;
      const depth = lerp(
        lerp(above[0], above[1], across),
        lerp(below[0], below[1], across),
        (y - top) / tileSize,
      );
      const ray = Math.max(0, noise((x + y * 0.3) / 17, 0, grid.seed) - 0.5) * (1 - depth) * 0.7;
      const shade =
        dither((0.14 + depth * 0.58 - ray) * bands, x, y) +
        (under === transparent ? sunkenArchShade(x, y) : 1);
      const colour = mix(shallow, deep, Math.max(0, shade) / bands);
      if (isVeiled) veil?.dot(x, y, colour);
      if (under === transparent) return colour;
      return isVeiled ? under : mix(under, colour, waterTint);
    });
  });
  return veil;
}

/** The mean depth of the water cells that meet at a cell's top left corner, from 0 to 1. */
function cornerDepth(grid: TileGrid, column: number, row: number): number {
  const depths = [0, 1, 2, 3]
    .map((cell) => grid.waterDepth(column - (cell & 1), row - (cell >> 1)))
    .filter(Boolean);
  return depths.reduce((sum, depth) => sum + depth, 0) / depths.length / maxWaterDepth;
}

/** How many shades to darken a pixel of open water, to suggest sunken arches behind it. */
function sunkenArchShade(x: number, y: number): number {
  const across = wrap(x, arches.width) - arches.width / 2;
  const down = wrap(y, arches.height);
  const out = Math.sqrt(across ** 2 + Math.min(0, down - arches.width / 2 - 4) ** 2) - arches.radius;
  if (out < 0) return 0;
  const isJoint = wrap(y, 8) === 0 || wrap(x + (y & 8), 16) === 0;
  return out < 4 ? 1 : 1 + Number(!isJoint);
}
