import { toneOf } from './colour';
import { dither } from './noise';
import { lerp } from './numbers';
import { type PixelCanvas, type PixelPaint, transparent } from './pixel-canvas';
import type { Colour } from './pixels';
import type { ArtRandom } from './random';

/** Five colours, dark to light, for shading a shape. */
export type ToneRamp = readonly Colour[];

/** A paint that changes only the pixels that are painted already. */
export function recolour(colour: Colour): PixelPaint {
  return (_x, _y, under) => (under === transparent ? transparent : colour);
}

/** The tone of a round thing lit from one side, `across` running from -1 to 1. */
export function cylinderTone(across: number): number {
  return across > 0.85 ? 1 : Math.max(0, 3.2 - Math.abs(across + 0.5) * 2.7);
}

/** A turned shape, such as a chimney, an urn or a column, from its radius at each height, top first. */
export function lathe(
  canvas: PixelCanvas,
  x: number,
  profile: readonly (readonly [y: number, radius: number])[],
  tones: ToneRamp,
): void {
  profile.forEach(([bottom, wide], index) => {
    const [top, narrow] = profile[index - 1] ?? [bottom, wide];
    const end = Math.min(Math.round(bottom), canvas.top + canvas.height);
    for (let y = Math.max(Math.round(top), canvas.top); y < end; y++) {
      const radius = lerp(narrow, wide, (y - top) / (bottom - top));
      canvas.box(x - radius, y, radius * 2, 1, (px) =>
        toneOf(tones, dither(cylinderTone((px + 0.5 - x) / radius), px, y, 0.4)),
      );
    }
  });
}

export function cylinder(
  canvas: PixelCanvas,
  x: number,
  top: number,
  radius: number,
  height: number,
  tones: ToneRamp,
): void {
  lathe(
    canvas,
    x,
    [
      [top, radius],
      [top + height, radius],
    ],
    tones,
  );
}

/** A band around a cylinder, with a lit top and a shadow under it. */
export function collar(
  canvas: PixelCanvas,
  x: number,
  top: number,
  radius: number,
  height: number,
  tones: ToneRamp,
): void {
  canvas.box(x - radius + 1, top + height, radius * 2 - 2, 1 + height / 4, recolour(toneOf(tones, 0)));
  cylinder(canvas, x, top, radius, height, tones);
  canvas.box(x - radius, top, radius * 1.3, 1, toneOf(tones, 4));
}

/** A box lit from the top left. */
export function slab(
  canvas: PixelCanvas,
  left: number,
  top: number,
  width: number,
  height: number,
  tones: ToneRamp,
): void {
  canvas.box(left, top, width, height, toneOf(tones, 0));
  canvas.box(left, top, width - 1, height - 1, toneOf(tones, 3));
  canvas.box(left + 1, top + 1, width - 2, height - 2, toneOf(tones, 2));
}

/** A sagging line between two points at the same height. */
export function cable(
  canvas: PixelCanvas,
  left: number,
  y: number,
  span: number,
  sag: number,
  paint: PixelPaint,
  thickness = 1,
): void {
  const drop = (along: number): number => y + sag * (1 - ((2 * along) / span - 1) ** 2);
  for (let along = 0; along < span; along += 2) {
    canvas.line(left + along, drop(along), left + along + 2, drop(along + 2), paint, thickness);
  }
}

/** A letter of the tower's script: a few strokes between the points of a 3 by 3 grid. */
export function glyph(
  canvas: PixelCanvas,
  left: number,
  top: number,
  step: number,
  paint: PixelPaint,
  random: ArtRandom,
): void {
  for (let stroke = 0; stroke < 4; stroke++) {
    const [line, from] = [random.integer(0, 2) * step, random.integer(0, 1) * step];
    const length = from === 0 ? random.integer(1, 2) * step : step;
    if (stroke & 1) canvas.box(left + line, top + from, 1, length + 1, paint);
    else canvas.box(left + from, top + line, length + 1, 1, paint);
  }
}
