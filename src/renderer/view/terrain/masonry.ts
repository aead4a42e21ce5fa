import { toneOf } from '../art/colour';
import { hash, noise } from '../art/noise';
import type { PixelCanvas } from '../art/pixel-canvas';
import type { Colour } from '../art/pixels';
import type { Area } from '../painter';

/** One stone of a wall. Its middle decides its shade, so a wall fades stone by stone. */
export interface Stone extends Area {
  readonly x: number;
  readonly y: number;
  /** A random value from 0 to 1, fixed for this stone. */
  readonly variation: number;
}

export interface BrickPattern {
  readonly width: number;
  readonly height: number;
  /** How far the joints are shifted at random, as a fraction of a stone's width. */
  readonly jitter: number;
}

export function stoneOf(left: number, top: number, width: number, height: number): Stone {
  return {
    left,
    top,
    width,
    height,
    x: left + width / 2,
    y: top + height / 2,
    variation: hash(left, top, width),
  };
}

/**
 * Visits the stones of a staggered brick pattern over an area. It ignores tile boundaries, so that no grid
 * shows.
 */
export function eachStone(
  area: Area,
  pattern: BrickPattern,
  seed: number,
  visit: (stone: Stone) => void,
): void {
  const { width, height, jitter } = pattern;
  for (let course = Math.floor(area.top / height); course * height < area.top + area.height; course++) {
    const joint = (index: number): number =>
      Math.round((index + (course & 1) / 2 + (hash(index, course, seed) - 0.5) * jitter) * width);
    for (let index = Math.floor(area.left / width) - 2; joint(index) < area.left + area.width; index++) {
      if (joint(index + 1) <= area.left) continue;
      visit(stoneOf(joint(index), course * height, joint(index + 1) - joint(index), height));
    }
  }
}

/** Splits a block into stones of mixed sizes, none with a side under `minSide`. */
export function splitStone(block: Stone, minSide: number, visit: (stone: Stone) => void): void {
  const { left, top, width, height, variation } = block;
  const isWide = width > height * 1.7;
  const side = isWide ? width : height;
  if (side < minSide * 2 || (variation < 0.3 && width < minSide * 4.5)) {
    visit(block);
    return;
  }
  const cut = Math.round(minSide + (side - minSide * 2) * hash(top, left, height));
  splitStone(stoneOf(left, top, isWide ? cut : width, isWide ? height : cut), minSide, visit);
  const rest = isWide
    ? stoneOf(left + cut, top, width - cut, height)
    : stoneOf(left, top + cut, width, height - cut);
  splitStone(rest, minSide, visit);
}

/** A stone lit from the top left, pitted by age, with a joint left open below it and to its right. */
export function paintStone(canvas: PixelCanvas, stone: Stone, ramp: readonly Colour[], tone: number): void {
  const { left, top, variation } = stone;
  const width = stone.width - 1;
  const height = stone.height - 1;
  const [shade, face, light] = [toneOf(ramp, tone - 1), toneOf(ramp, tone), toneOf(ramp, tone + 1)];
  const pitted = (x: number, y: number): Colour =>
    noise(x / 4, y / 2.5, left) + ((y - top) / height) * 0.3 > 0.92 ? shade : face;
  canvas.box(left, top + 1, width, height - 2, tone > 1.5 ? pitted : face);
  canvas.box(left + 1, top, width - 2, 1, face);
  canvas.box(left + 1, top + height - 1, width - 2, 1, tone > 1.5 ? shade : face);
  if (tone < 1.5) return;
  canvas.box(left + 1, top, Math.round((width - 2) * (0.5 + variation / 2)), 1, light);
  canvas.box(left, top + 1, 1, Math.round((height - 2) * variation), light);
  if (height > 8 && variation > 0.72) {
    const x = left + 3 + (width - 7) * hash(left, top);
    canvas.line(x, top, x + 2, top + height * 0.35, toneOf(ramp, tone - 2));
    canvas.line(x + 2, top + height * 0.35, x, top + height * 0.65, toneOf(ramp, tone - 2));
  }
}
