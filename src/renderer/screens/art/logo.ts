import type { Bitmap } from '#ui';

/** A letter's outlines, each as x, y pairs. A point inside an odd number of them is filled. */
type Letter = readonly (readonly number[])[];

// biome-ignore format: one outline to a line.
const pushLetters: readonly Letter[] = [
  [[0,0, 34,0, 42,8, 42,23, 34,31, 14,31, 14,44, 0,44], [14,11, 26,11, 28,13, 28,18, 26,20, 14,20]],
  [[0,0, 14,0, 14,30, 17,33, 25,33, 28,30, 28,0, 42,0, 42,36, 34,44, 8,44, 0,36]],
  [[8,0, 42,0, 42,11, 15,11, 14,12, 14,16, 15,17, 34,17, 42,25, 42,36, 34,44, 0,44, 0,33, 27,33, 28,32, 28,28, 27,27, 8,27, 0,19, 0,8]],
  [[0,0, 14,0, 14,16, 28,16, 28,0, 42,0, 42,44, 28,44, 28,28, 14,28, 14,44, 0,44]],
];

// biome-ignore format: one outline to a line.
const downLetters: readonly Letter[] = [
  [[0,0, 29,0, 38,9, 38,35, 29,44, 0,44], [13,11, 22,11, 25,14, 25,30, 22,33, 13,33]],
  [[9,0, 33,0, 42,9, 42,35, 33,44, 9,44, 0,35, 0,9], [16,9, 26,9, 26,22, 34,22, 21,36, 8,22, 16,22]],
  [[0,0, 13,0, 13,27, 25,13, 37,27, 37,0, 50,0, 50,44, 37,44, 25,31, 13,44, 0,44]],
  [[0,0, 13,0, 25,19, 25,0, 38,0, 38,44, 25,44, 13,25, 13,44, 0,44]],
];

const letterHeight = 44;
const letterGap = 4;
const thickness = 5;
const rowPitch = letterHeight + thickness + 2;
const margin = 2;
const width = 180 + margin * 2;
const height = rowPitch * 2 + margin;

function inside(outline: readonly number[], x: number, y: number): boolean {
  let odd = false;
  for (let at = 0; at < outline.length; at += 2) {
    const [x1 = 0, y1 = 0, x2 = outline[0] ?? 0, y2 = outline[1] ?? 0] = outline.slice(at, at + 4);
    if (y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1)) odd = !odd;
  }
  return odd;
}

/** The pixels that the two words cover, one stacked on the other, as `y * width + x`. */
function letterPixels(): Set<number> {
  const filled = new Set<number>();
  [pushLetters, downLetters].forEach((word, row) => {
    let left = margin;
    for (const letter of word) {
      const letterWidth = Math.max(...letter.flat().filter((_, at) => at % 2 === 0));
      for (let y = 0; y < letterHeight; y++) {
        for (let x = 0; x < letterWidth; x++) {
          const layers = letter.filter((outline) => inside(outline, x + 0.5, y + 0.5)).length;
          if (layers % 2 === 1) filled.add((margin + row * rowPitch + y) * width + left + x);
        }
      }
      left += letterWidth + letterGap;
    }
  });
  return filled;
}

/** The palette letter for polished brass: bright at the top with diagonal glints, and darker below. */
function brassColour(x: number, y: number): string {
  const level = ((y - margin) % rowPitch) + ((x + y) % 2) * 2;
  const glint = (x + y) % 83;
  if (level < 22 && (glint < 4 || glint === 6)) return 'w';
  if (level < 14) return 'h';
  if (level < 24) return 'g';
  return level < 38 ? 'b' : 'u';
}

export function logoBitmap(): Bitmap {
  const filled = letterPixels();
  const face = (x: number, y: number): boolean => filled.has(y * width + x);
  const body = (x: number, y: number): boolean => {
    for (let up = 0; up <= thickness; up++) if (face(x, y - up)) return true;
    return false;
  };
  const colourAt = (x: number, y: number): string => {
    if (face(x, y)) {
      if (!face(x, y - 1)) return 'w';
      if (!face(x, y + 1)) return 'g';
      if (!face(x + 1, y) || !face(x + 2, y)) return 'u';
      return !face(x - 1, y) || !face(x, y - 2) ? 'h' : brassColour(x, y);
    }
    if (body(x, y)) return face(x, y - 1) || face(x, y - 2) || face(x, y - 3) ? 'd' : 'e';
    return body(x - 2, y) || body(x + 2, y) || body(x, y - 1) || body(x, y + 2) ? 'o' : ' ';
  };
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => colourAt(x, y)).join(''),
  );
}
