import { type Brush, clear, type Ink } from './brush';
import { toneOf } from './colour';
import { band, type Dice } from './noise';
import { lerp } from './numbers';
import type { Colour } from './pixels';

/** Shapes that dressing and backdrops are built from. Each takes five tones, dark to light. */
export type Tones = readonly Colour[];

/** An ink that marks only what is painted already. */
export function over(colour: Colour): Ink {
  return (_x, _y, under) => (under === clear ? clear : colour);
}

/** The tone of a round thing lit from one side, `across` running from -1 to 1. */
export function roundness(across: number): number {
  return across > 0.85 ? 1 : Math.max(0, 3.2 - Math.abs(across + 0.5) * 2.7);
}

/** A turned shape, such as a chimney, an urn or a column, from its radius at each height, top first. */
export function lathe(
  brush: Brush,
  x: number,
  profile: readonly (readonly [y: number, radius: number])[],
  tones: Tones,
): void {
  profile.forEach(([bottom, wide], index) => {
    const [top, narrow] = profile[index - 1] ?? [bottom, wide];
    const end = Math.min(Math.round(bottom), brush.top + brush.height);
    for (let y = Math.max(Math.round(top), brush.top); y < end; y++) {
      const radius = lerp(narrow, wide, (y - top) / (bottom - top));
      brush.box(x - radius, y, radius * 2, 1, (px) =>
        toneOf(tones, band(roundness((px + 0.5 - x) / radius), px, y, 0.4)),
      );
    }
  });
}

export function cylinder(
  brush: Brush,
  x: number,
  top: number,
  radius: number,
  height: number,
  tones: Tones,
): void {
  lathe(
    brush,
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
  brush: Brush,
  x: number,
  top: number,
  radius: number,
  height: number,
  tones: Tones,
): void {
  brush.box(x - radius + 1, top + height, radius * 2 - 2, 1 + height / 4, over(toneOf(tones, 0)));
  cylinder(brush, x, top, radius, height, tones);
  brush.box(x - radius, top, radius * 1.3, 1, toneOf(tones, 4));
}

/** A box lit from the top left. */
export function slab(
  brush: Brush,
  left: number,
  top: number,
  width: number,
  height: number,
  tones: Tones,
): void {
  brush.box(left, top, width, height, toneOf(tones, 0));
  brush.box(left, top, width - 1, height - 1, toneOf(tones, 3));
  brush.box(left + 1, top + 1, width - 2, height - 2, toneOf(tones, 2));
}

/** A slack line between two points of one height. */
export function cable(
  brush: Brush,
  left: number,
  y: number,
  span: number,
  sag: number,
  ink: Ink,
  thickness = 1,
): void {
  const drop = (along: number): number => y + sag * (1 - ((2 * along) / span - 1) ** 2);
  for (let along = 0; along < span; along += 2) {
    brush.line(left + along, drop(along), left + along + 2, drop(along + 2), ink, thickness);
  }
}

/** A letter of the tower's script: a few strokes between the points of a 3 by 3 grid. */
export function glyph(brush: Brush, left: number, top: number, step: number, ink: Ink, dice: Dice): void {
  for (let stroke = 0; stroke < 4; stroke++) {
    const [line, from] = [dice.whole(0, 2) * step, dice.whole(0, 1) * step];
    const length = from === 0 ? dice.whole(1, 2) * step : step;
    if (stroke & 1) brush.box(left + line, top + from, 1, length + 1, ink);
    else brush.box(left + from, top + line, length + 1, 1, ink);
  }
}
