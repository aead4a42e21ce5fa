import { lerp } from './numbers';

/** A number from 0 up to 1 that depends only on the whole numbers given. */
export function hash(a: number, b = 0, c = 0): number {
  let bits = Math.imul(a, 0x27d4eb2d) ^ Math.imul(b + 0x9e37, 0x165667b1) ^ Math.imul(c + 0x7f4a, 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 2) / 2 ** 30;
}

/** Value noise from 0 to 1, with features about one unit apart. */
export function noise(x: number, y: number, seed: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const across = smoothstep(x - column);
  return lerp(
    lerp(hash(column, row, seed), hash(column + 1, row, seed), across),
    lerp(hash(column, row + 1, seed), hash(column + 1, row + 1, seed), across),
    smoothstep(y - row),
  );
}

function smoothstep(share: number): number {
  return share * share * (3 - 2 * share);
}

const bayer = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/**
 * Rounds a value to a whole number with ordered (Bayer) dithering. `softness` is the fraction of each step that
 * is dithered. Keeping it under 1 leaves flat bands of colour, which look more like pixel art.
 */
export function dither(value: number, x: number, y: number, softness = 0.5): number {
  const threshold = ((bayer[((y & 3) << 2) | (x & 3)] ?? 0) + 0.5) / 16;
  return Math.floor(value + 0.5 + (threshold - 0.5) * softness);
}
