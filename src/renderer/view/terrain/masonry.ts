import type { Brush } from '../art/brush';
import { toneOf } from '../art/colour';
import { hash, noise } from '../art/noise';
import type { Colour } from '../art/pixels';
import type { Area } from '../painter';

/** One stone of a wall. Its middle decides its shade, so a wall fades stone by stone. */
export interface Stone extends Area {
  readonly x: number;
  readonly y: number;
  /** From 0 to 1, and its own. */
  readonly luck: number;
}

export interface Bond {
  readonly width: number;
  readonly height: number;
  /** How far joints wander, as a share of a stone's width. */
  readonly wander: number;
}

export function stoneOf(left: number, top: number, width: number, height: number): Stone {
  return { left, top, width, height, x: left + width / 2, y: top + height / 2, luck: hash(left, top, width) };
}

/** Lays staggered courses over an area. They take no notice of tiles, so no grid shows. */
export function layCourses(area: Area, bond: Bond, seed: number, lay: (stone: Stone) => void): void {
  const { width, height, wander } = bond;
  for (let course = Math.floor(area.top / height); course * height < area.top + area.height; course++) {
    const joint = (index: number): number =>
      Math.round((index + (course & 1) / 2 + (hash(index, course, seed) - 0.5) * wander) * width);
    for (let index = Math.floor(area.left / width) - 2; joint(index) < area.left + area.width; index++) {
      if (joint(index + 1) <= area.left) continue;
      lay(stoneOf(joint(index), course * height, joint(index + 1) - joint(index), height));
    }
  }
}

/** Breaks a block into stones of mixed sizes, none with a side under `least`. */
export function breakUp(block: Stone, least: number, lay: (stone: Stone) => void): void {
  const { left, top, width, height, luck } = block;
  const isWide = width > height * 1.7;
  const side = isWide ? width : height;
  if (side < least * 2 || (luck < 0.3 && width < least * 4.5)) {
    lay(block);
    return;
  }
  const cut = Math.round(least + (side - least * 2) * hash(top, left, height));
  breakUp(stoneOf(left, top, isWide ? cut : width, isWide ? height : cut), least, lay);
  const rest = isWide
    ? stoneOf(left + cut, top, width - cut, height)
    : stoneOf(left, top + cut, width, height - cut);
  breakUp(rest, least, lay);
}

/** A stone lit from the top left, pitted by age, with a joint left open below it and to its right. */
export function paintStone(brush: Brush, stone: Stone, ramp: readonly Colour[], tone: number): void {
  const { left, top, luck } = stone;
  const width = stone.width - 1;
  const height = stone.height - 1;
  const [shade, face, light] = [toneOf(ramp, tone - 1), toneOf(ramp, tone), toneOf(ramp, tone + 1)];
  const pitted = (x: number, y: number): Colour =>
    noise(x / 4, y / 2.5, left) + ((y - top) / height) * 0.3 > 0.92 ? shade : face;
  brush.box(left, top + 1, width, height - 2, tone > 1.5 ? pitted : face);
  brush.box(left + 1, top, width - 2, 1, face);
  brush.box(left + 1, top + height - 1, width - 2, 1, tone > 1.5 ? shade : face);
  if (tone < 1.5) return;
  brush.box(left + 1, top, Math.round((width - 2) * (0.5 + luck / 2)), 1, light);
  brush.box(left, top + 1, 1, Math.round((height - 2) * luck), light);
  if (height > 8 && luck > 0.72) {
    const x = left + 3 + (width - 7) * hash(left, top);
    brush.line(x, top, x + 2, top + height * 0.35, toneOf(ramp, tone - 2));
    brush.line(x + 2, top + height * 0.35, x, top + height * 0.65, toneOf(ramp, tone - 2));
  }
}
