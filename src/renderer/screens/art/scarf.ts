import type { Bitmap } from '#ui';

const length = 270;
const height = 44;
const frames = 8;
const forkLength = 12;

function scarfColour(x: number, y: number, phase: number): string {
  // Held at the left, it swings wider toward the free end.
  const looseness = (x / length) ** 3;
  const wave = x / 13 - phase;
  const across = y - (height / 2 + Math.sin(wave) * 9 * looseness);
  const half = 7 - looseness * (1.5 + Math.cos(wave));
  const fork = (x - length + forkLength) * 0.5;
  const clearance = Math.min(half - Math.abs(across), Math.abs(across) - fork);
  if (clearance < -1) return ' ';
  if (clearance < 0) return 'o';
  if (across > half - 3 || Math.cos(wave) * looseness < -0.42) return 'm';
  return across < 1.5 - half ? 'p' : 'r';
}

/** The hero's scarf in the wind: one wave's frames, one below the other. */
export function scarfBitmap(): Bitmap {
  return Array.from({ length: height * frames }, (_, row) => {
    const phase = (Math.floor(row / height) / frames) * Math.PI * 2;
    return Array.from({ length }, (_, x) => scarfColour(x, row % height, phase)).join('');
  });
}
