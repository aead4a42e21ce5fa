import type { Bitmap } from '#ui';

/** Bitmaps written on one line, with a bar between rows. */
function rows(text: string): Bitmap {
  return text.split('|');
}

/** A symmetrical shape from its left half, middle column included. */
function mirrored(text: string): Bitmap {
  return rows(text).map((row) => row + [...row].reverse().slice(1).join(''));
}

// Inks: `k` is a button's face, `s` its rim, `o` the outline, and `x` whatever matters on it.
export const shapes = {
  round: mirrored(
    '    ooo|  oosss| osskkk| oskkkk|oskkkkk|oskkkkk|oskkkkk|oskkkkk|oskkkkk| oskkkk| osskkk|  oosss|    ooo',
  ),
  bumper: mirrored(
    '         |   oooooo| oossssss|osskkkkkk|oskkkkkkk|oskkkkkkk|oskkkkkkk|oskkkkkkk|oskkkkkkk|oskkkkkkk|ossssssss| oooooooo|         ',
  ),
  trigger: mirrored(
    ' ooooooo|osssssss|oskkkkkk|oskkkkkk|oskkkkkk|oskkkkkk|oskkkkkk|oskkkkkk|oskkkkkk|osskkkkk| osskkkk|  oossss|    oooo',
  ),
  dpad: mirrored(
    '   oooo|   osss|   oskk|ooooskk|osssskk|oskkkkk|oskkkkk|oskkkkk|osssskk|ooooskk|   oskk|   osss|   oooo',
  ),
  mouse: mirrored(
    '  oooo| ossss|oskkks|oskkks|oskkks|oskkks|osssss|oskkkk|oskkkk|oskkkk|osskkk| ossss|  oooo',
  ),
} as const;

export const marks = {
  A: rows(' xxx |x   x|xxxxx|x   x|x   x'),
  B: rows('xxxx |x   x|xxxx |x   x|xxxx '),
  X: rows('x   x| x x |  x  | x x |x   x'),
  Y: rows('x   x| x x |  x  |  x  |  x  '),
  circle: rows('  xxx  | x   x |x     x|x     x|x     x| x   x |  xxx  '),
  square: rows('xxxxx|x   x|x   x|x   x|xxxxx'),
  triangle: rows('   x   |  x x  |  x x  | x   x | x   x |xxxxxxx|       '),
  plus: rows('  x  |  x  |xxxxx|  x  |  x  '),
  minus: rows('xxxxx'),
  menu: rows('xxxxx|     |xxxxx|     |xxxxx'),
  view: rows('xxxx   |x  x   |x xxxxx|xxx   x|  xxxxx'),
  share: rows('x  x  x|x  x  x| x x x | x x x |       '),
  Up: rows('  x  | xxx |xxxxx'),
  Down: rows('xxxxx| xxx |  x  '),
  Left: rows('  x| xx|xxx| xx|  x'),
  Right: rows('x  |xx |xxx|xx |x  '),
} as const;

const narrowLetters: Readonly<Record<string, Bitmap>> = {
  L: rows('x  |x  |x  |x  |xxx'),
  R: rows('xx |x x|xx |x x|x x'),
  B: rows('xx |x x|xx |x x|xx '),
  T: rows('xxx| x | x | x | x '),
  S: rows(' xx|x  | x |  x|xx '),
  Z: rows('xxx|  x| x |x  |xxx'),
  1: rows(' x |xx | x | x |xxx'),
  2: rows('xx |  x| x |x  |xxx'),
  3: rows('xx |  x| x |  x|xx '),
};

export function lettering(text: string): Bitmap {
  return [0, 1, 2, 3, 4].map((row) => [...text].map((letter) => narrowLetters[letter]?.[row]).join(' '));
}

export function block(width: number, height: number): Bitmap {
  return Array<string>(height).fill('x'.repeat(width));
}

/** Draws `mark` over `base`, centred but for the offset. The base grows to the right if it has to. */
export function stamp(base: Bitmap, mark: Bitmap, right = 0, down = 0): Bitmap {
  const width = mark[0]?.length ?? 0;
  const left = Math.floor(((base[0]?.length ?? 0) - width) / 2) + right;
  const top = Math.floor((base.length - mark.length) / 2) + down;
  return base.map((row, y) =>
    [...row.padEnd(left + width)].map((ink, x) => mark[y - top]?.[x - left]?.trim() || ink).join(''),
  );
}
