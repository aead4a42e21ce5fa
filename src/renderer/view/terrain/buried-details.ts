import { hash } from '../art/noise';
import type { PixelCanvas } from '../art/pixel-canvas';
import { ArtRandom } from '../art/random';
import type { TileGrid } from './tile-grid';

/** Paints a faint object, such as a fossil or a pipe, deep in the rock and within `reach` of a point. */
export type BuriedDetail = (canvas: PixelCanvas, x: number, y: number, random: ArtRandom) => void;

const plot = { width: 150, height: 96 };
const reach = { x: 72, y: 44 };

/** Scatters details wherever the rock is too deep to be lit. */
export function paintBuriedDetails(
  canvas: PixelCanvas,
  grid: TileGrid,
  details: readonly BuriedDetail[],
): void {
  const lastRow = (canvas.top + canvas.height + reach.y) / plot.height;
  const lastColumn = (canvas.left + canvas.width + reach.x) / plot.width;
  for (let row = Math.floor((canvas.top - reach.y) / plot.height); row < lastRow; row++) {
    for (let column = Math.floor((canvas.left - reach.x) / plot.width); column < lastColumn; column++) {
      const random = new ArtRandom(hash(column, row, grid.seed) * 2 ** 30);
      const x = Math.round((column + random.between(0.25, 0.75)) * plot.width);
      const y = Math.round((row + random.between(0.15, 0.85)) * plot.height);
      const isDeep = [-40, 0, 40].every((side) => grid.rockLight(x + side, y) === 0);
      if (isDeep && random.chance(0.8))
        details[random.integer(0, details.length - 1)]?.(canvas, x, y, random);
    }
  }
}
