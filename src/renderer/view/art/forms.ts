import { type Brush, clear, type Ink } from './brush';
import { toneOf } from './colour';
import { band, type Dice, hash, lerp, noise } from './noise';
import type { Colour } from './pixels';

/** Shapes that dressing and backdrops are built from. Each takes five tones, dark to light. */
export type Tones = readonly Colour[];

/** An ink that marks only what is painted already. */
export function over(colour: Colour): Ink {
  return (_x, _y, under) => (under === clear ? clear : colour);
}

/** The tone of a round thing lit from one side, `across` running from -1 to 1. */
function roundness(across: number): number {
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

/** A level pipe with flanges. */
export function pipe(
  brush: Brush,
  left: number,
  y: number,
  length: number,
  radius: number,
  tones: Tones,
): void {
  const shaded =
    (reach: number): Ink =>
    (px, py) =>
      toneOf(tones, band(roundness((py + 0.5 - y) / reach), px, py, 0.3));
  brush.box(left, y - radius, length, radius * 2, shaded(radius));
  for (let x = left + radius * 2; x < left + length - 4; x += radius * 5 + 22) {
    brush.box(x + 3, y - radius, 1, radius * 2, toneOf(tones, 0));
    brush.box(x, y - radius - 1, 3, radius * 2 + 2, shaded(radius + 2));
  }
}

/** Two rails with cross-bracing, upright if it is taller than wide. */
export function truss(
  brush: Brush,
  left: number,
  top: number,
  width: number,
  height: number,
  tones: Tones,
): void {
  const isUpright = height > width;
  const [length, depth] = isUpright ? [height, width] : [width, height];
  const rail = Math.max(2, Math.round(depth / 7));
  const bays = Math.max(1, Math.round(length / depth));
  const brace = (from: number, to: number, tone: number): void => {
    const thickness = Math.ceil(rail / 2);
    const colour = toneOf(tones, tone);
    if (isUpright) brush.line(left + 1, top + from, left + depth - 2, top + to, colour, thickness);
    else brush.line(left + from, top + 1, left + to, top + depth - 2, colour, thickness);
  };
  for (let bay = 0; bay < bays; bay++) {
    const [from, to] = [(bay * (length - 1)) / bays, ((bay + 1) * (length - 1)) / bays];
    brace(from, to, 1);
    brace(to, from, 2);
  }
  for (const offset of [0, depth - rail]) {
    if (isUpright) slab(brush, left + offset, top, rail, length, tones);
    else slab(brush, left, top + offset, length, rail, tones);
  }
}

export function chain(brush: Brush, x: number, top: number, length: number, tones: Tones, size = 1): void {
  for (let y = top; y < top + length - 3 * size; y += 6 * size) {
    brush.box(x - size, y, 3 * size, 4 * size, toneOf(tones, 1));
    brush.box(x - size, y, size, 3 * size, toneOf(tones, 3));
    brush.box(x, y + size, size, 2 * size, toneOf(tones, 0));
    brush.box(x, y + 3 * size, size, 4 * size, toneOf(tones, 2));
  }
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

/** A root or vine that wanders down, thinning. */
export function tendril(
  brush: Brush,
  x: number,
  top: number,
  length: number,
  girth: number,
  tones: Tones,
  dice: Dice,
): void {
  const seed = dice.seedAnother();
  for (let down = 0; down < length; down++) {
    const sway = (noise(down / (10 + girth * 5), 0, seed) - 0.5) * Math.min(down, 7 + girth * 5);
    const width = Math.max(1, Math.round(girth * (1 - down / length) + 0.4));
    brush.box(Math.round(x + sway - width / 2), top + down, width, 1, toneOf(tones, 1));
    if (width > 1)
      brush.box(Math.round(x + sway - width / 2), top + down, width / 3 + 0.2, 1, toneOf(tones, 3));
    if (hash(down, seed) < 0.2)
      brush.oval(
        x + sway + dice.sign() * (width / 2 + 1),
        top + down,
        2,
        1.2,
        toneOf(tones, dice.whole(2, 3)),
      );
  }
}

/** A mound of leaves. */
export function foliage(
  brush: Brush,
  x: number,
  y: number,
  reachX: number,
  reachY: number,
  tones: Tones,
  dice: Dice,
): void {
  for (let tone = 0; tone < 4; tone++) {
    const share = 1 - tone * 0.17;
    for (let leaf = 0; leaf < (reachX * reachY) / (4 + tone * 3); leaf++) {
      const angle = dice.between(0, Math.PI * 2);
      const out = Math.sqrt(dice.between(0, 1)) * share;
      const size = dice.between(1.4, 3.4 - tone * 0.4);
      const leafY = y + Math.sin(angle) * out * reachY - tone * reachY * 0.14;
      brush.oval(x + Math.cos(angle) * out * reachX - tone, leafY, size, size * 0.7, toneOf(tones, tone));
    }
  }
}

export function gear(brush: Brush, x: number, y: number, radius: number, tones: Tones): void {
  const teeth = Math.max(8, Math.round(radius / 8) * 2);
  const depth = Math.max(3, radius * 0.11);
  const rim = radius - depth;
  const at = (angle: number, out: number): [number, number] => [
    x + Math.cos(angle) * out,
    y + Math.sin(angle) * out,
  ];
  for (let tooth = 0; tooth < teeth; tooth++) {
    const [angle, half] = [(tooth / teeth) * Math.PI * 2, Math.PI / teeth];
    const corners = [
      at(angle - half * 0.62, rim - 1),
      at(angle - half * 0.36, radius),
      at(angle + half * 0.36, radius),
      at(angle + half * 0.62, rim - 1),
    ];
    brush.shape(corners, toneOf(tones, 2));
  }
  for (let spoke = 0; spoke < 6; spoke++) {
    const angle = (spoke * Math.PI) / 3;
    const corners = [
      at(angle - 1, rim * 0.14),
      at(angle - 0.07, rim * 0.9),
      at(angle + 0.07, rim * 0.9),
      at(angle + 1, rim * 0.14),
    ];
    brush.shape(corners, toneOf(tones, 1));
    brush.line(...at(angle, 0), ...at(angle, rim * 0.9), toneOf(tones, 2), Math.ceil(radius / 40));
  }
  brush.ring(x, y, rim, rim * 0.24, toneOf(tones, 1));
  brush.ring(x, y, rim, rim * 0.15, toneOf(tones, 2));
  brush.ring(x, y, rim * 0.86, 1 + radius / 90, toneOf(tones, 3));
  brush.disc(x, y, rim * 0.26, toneOf(tones, 2));
  brush.ring(x, y, rim * 0.2, 1 + radius / 90, toneOf(tones, 3));
  brush.disc(x, y, rim * 0.1, toneOf(tones, 0));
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
