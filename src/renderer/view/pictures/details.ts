/** Small things that many pictures share. */
import { mix } from '../art/colour';
import { hash } from '../art/noise';
import { wrap } from '../art/numbers';
import { type PixelPaint, transparent } from '../art/pixel-canvas';
import type { Colour } from '../art/pixels';
import { ArtRandom } from '../art/random';
import type { Easel } from './easel';
import type { Material, Materials } from './materials';
import { drift } from './movement';
import { around, eachTurn, type Place, plot } from './path';
import { worn } from './shading';

/** A paint that blends what is painted already towards a colour. */
export const tint =
  (colour: Colour, share: number): PixelPaint =>
  (_x, _y, under) =>
    under < 0 ? under : mix(under, colour, share);

/** A paint of one mottled tone, with no outline or bevel. */
export const plain =
  (material: Material, tone: number): PixelPaint =>
  (x, y) =>
    worn(material, tone, x, y);

export function bricks(material: Material, width: number, height: number, tone = 2): PixelPaint {
  return (x, y) => {
    const row = Math.floor(y / height);
    const along = x + ((row & 1) * width) / 2;
    if (wrap(y, height) === 0 || wrap(along, width) === 0)
      return material[Math.max(0, Math.floor(tone) - 1)] ?? 0;
    return worn(material, tone + (hash(Math.floor(along / width), row) - 0.5) * 0.9, x, y);
  };
}

export function rivets(
  easel: Easel,
  [fromX, fromY]: Place,
  [toX, toY]: Place,
  count: number,
  metal: Material,
): void {
  for (let rivet = 0; rivet < count; rivet++) {
    const share = count > 1 ? rivet / (count - 1) : 0;
    const [x, y] = [fromX + (toX - fromX) * share, fromY + (toY - fromY) * share];
    easel.box(x - 0.5, y - 0.5, 2, 2, metal[1]);
    easel.box(x - 1, y - 1, 1.5, 1.5, metal[5]);
  }
}

/** An upright chain, whose links are `link` units long. */
export function chain(
  easel: Easel,
  x: number,
  top: number,
  length: number,
  link: number,
  metal: Material,
): void {
  const [half, bar] = [link * 0.3, Math.max(1, link * 0.22)];
  for (let y = top; y < top + length - link / 2; y += link * 1.4) {
    const oval = plot(12, (turn) => [x + around(turn, half)[0], y + link / 2 + around(turn, link / 2)[1]]);
    easel.stroke(oval, bar, metal);
  }
  for (let y = top + link * 0.75; y < top + length - link / 2; y += link * 1.4)
    easel.stroke(`M ${x} ${y} ${x} ${y + link * 0.9}`, bar * 1.2, metal);
}

/** A toothed wheel about the origin. */
export function cogwheel(easel: Easel, radius: number, metal: Material): void {
  const teeth = Math.round(radius / 2.4) + 4;
  const rim = radius - Math.min(6, radius * 0.2);
  const outline = plot(teeth * 4, (turn) => around(turn, Math.round(turn * teeth * 4) & 2 ? radius : rim));
  eachTurn(5, (turn) => easel.stroke(`M 0 0 ${around(turn, rim * 0.8)}`, radius * 0.2, metal));
  easel.shape(`${outline} ${plot(24, (turn) => around(turn, rim * 0.7))}`, metal);
  easel.disc(0, 0, radius * 0.26, metal);
}

/** A valve's wheel about the origin. */
export function handwheel(easel: Easel, radius: number, metal: Material): void {
  eachTurn(6, (turn) => easel.stroke(`M 0 0 ${around(turn, radius - 2)}`, Math.max(2, radius * 0.16), metal));
  easel.ring(0, 0, radius, Math.max(3, radius * 0.26), metal);
  easel.disc(0, 0, Math.max(2, radius * 0.25), metal);
}

/** Lines of handwriting that fill a box. */
export function writing(
  easel: Easel,
  [left, top]: Place,
  [width, height]: Place,
  pitch: number,
  ink: Colour,
): void {
  const random = new ArtRandom(Math.round(left * 7 + top * 13 + width));
  for (let y = top; y < top + height; y += pitch) {
    const end = left + width * random.between(0.7, 1);
    for (let x = left; x < end - 1; ) {
      const word = Math.min(end - x, random.between(0.8, 3) * pitch);
      easel.box(x, y, word, pitch > 6 ? 2 : 1, ink);
      x += word + pitch / 2;
    }
  }
}

/** Books standing on a shelf, the last of them leaning into any gap. */
export function books(
  easel: Easel,
  m: Materials,
  [left, foot]: Place,
  [length, tallest]: Place,
  random: ArtRandom,
): void {
  const bindings = [m.red, m.green, m.navy, m.wood, m.brass, m.red];
  for (let x = left; x < left + length - 4; ) {
    const leather = bindings[random.integer(0, bindings.length - 1)] ?? m.red;
    const [width, height] = [random.integer(4, 7), Math.round(tallest * random.between(0.65, 1))];
    if (random.chance(0.1) && x < left + length - 16) {
      easel.shape(
        `M ${x + 7} ${foot} ${x} ${foot - height + 3} ${x + 5} ${foot - height} ${x + 12} ${foot - 2}`,
        leather,
      );
      x += 13;
      continue;
    }
    for (let volume = random.integer(1, 4); volume > 0 && x + width <= left + length; volume--, x += width) {
      easel.box(x, foot - height, width - 1, height, leather[2]);
      easel.box(x, foot - height, 1, height, leather[3]);
      for (const up of [4, height - 3]) easel.box(x, foot - up, width - 1, 1, m.brass[3]);
    }
    if (x + width > left + length) break;
  }
}

/** A teapot 30 units wide, standing on the origin. */
export function teapot(easel: Easel, china: Material, trim: Material): void {
  easel.ring(-10, -10, 6, 2, china);
  easel.stroke('M 7 -6 Q 13 -6 13 -11 Q 13 -14 16 -15', 3.5, china);
  easel.oval(0, -8, 10, 8.5, china);
  easel.box(-8, -9, 16, 2, trim[3]);
  easel.oval(0, -16, 5, 2.5, trim);
  easel.disc(0, -19, 2, trim);
}

/** A cup and saucer 10 units wide, standing on the origin. */
export function cup(easel: Easel, china: Material): void {
  easel.ring(4, -4, 2.5, 1, china[3]);
  easel.turned(0, '-7 4, -3 3.6, 0 2', china);
  easel.box(-5, -1, 10, 1, china[3]);
}

/** Puffs that rise from a place. */
export function steam(easel: Easel, x: number, y: number, rise: number, colour: Colour): void {
  for (const phase of [0, 0.33, 0.66]) {
    easel.moving(x, y, 12, drift(phase * 14 - 2, -rise, 5, phase), (puff) => {
      const thin: PixelPaint = (px, py) => ((px + py) & 1 ? colour : transparent);
      puff.disc(-3, 0, 5, thin);
      puff.disc(3, -3, 6, thin);
    });
  }
}

/** Strands of weed that hang from a place. */
export function weed(easel: Easel, x: number, y: number, length: number, leaf: Material): void {
  for (let strand = -2; strand <= 2; strand++) {
    const drop = length * (0.4 + 0.6 * hash(strand, x, y));
    const path = plot(8, (share) => [
      x + strand * 2.5 + Math.sin(share * 6 + strand) * 1.6,
      y + drop * share,
    ]);
    easel.stroke(path, 2, leaf[strand & 1 ? 2 : 3]);
  }
  easel.oval(x, y, 7, 3, leaf[3]);
}
