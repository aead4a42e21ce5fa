import { mix, toneOf } from '../../art/colour';
import type { PixelCanvas } from '../../art/pixel-canvas';
import type { Colour } from '../../art/pixels';
import type { ArtRandom } from '../../art/random';

/** Books standing on a shelf at `foot`, up to `tallest` high, with a gap here and there. */
export function paintBookRow(
  canvas: PixelCanvas,
  left: number,
  foot: number,
  length: number,
  tallest: number,
  bindings: readonly Colour[],
  random: ArtRandom,
): void {
  for (let x = left; x < left + length - 1; ) {
    const width = Math.min(random.integer(2, 2 + tallest / 6), left + length - x);
    const height = random.integer(Math.ceil(tallest * 0.65), tallest);
    const colour = toneOf(bindings, random.integer(0, bindings.length - 1));
    if (random.chance(0.92)) {
      canvas.box(x, foot - height, width, height, colour);
      canvas.box(x + width - 1, foot - height, 1, height, mix(colour, 0, 0.14));
      for (const up of [3, height - 2]) canvas.box(x, foot - up, width - 1, 1, mix(colour, 0xffe8b0, 0.2));
    }
    x += width;
  }
}
