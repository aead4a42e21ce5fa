import type { Area, SparseImage } from '../painter';
import type { Pixels } from './pixels';

/**
 * Empty parts of an image are found in squares of this side. Smaller ones would cost more in quads than they
 * save.
 */
const blockSize = 16;

export function overlaps(first: Area, second: Area, margin = 0): boolean {
  return (
    first.left - margin < second.left + second.width &&
    second.left - margin < first.left + first.width &&
    first.top - margin < second.top + second.height &&
    second.top - margin < first.top + first.height
  );
}

/** Negative if they overlap. */
export function gapBetween(one: Area, other: Area): number {
  return Math.max(
    one.left - other.left - other.width,
    other.left - one.left - one.width,
    one.top - other.top - other.height,
    other.top - one.top - one.height,
  );
}

/** Splits an area into blocks, tests the top left of each, and merges those that pass into a few rectangles. */
export function areasWhere(
  whole: Area,
  block: { width: number; height: number },
  passes: (left: number, top: number) => boolean,
): Area[] {
  const areas: { left: number; top: number; width: number; height: number }[] = [];
  const [right, bottom] = [whole.left + whole.width, whole.top + whole.height];
  for (let top = whole.top; top < bottom; top += block.height) {
    const height = Math.min(block.height, bottom - top);
    for (let next = whole.left; next < right; next += block.width) {
      const left = next;
      while (next < right && passes(next, top)) next += block.width;
      if (next === left) continue;
      const width = Math.min(next, right) - left;
      const above = areas.find(
        (area) => area.left === left && area.width === width && area.top + area.height === top,
      );
      if (above) above.height += height;
      else areas.push({ left, top, width, height });
    }
  }
  return areas;
}

export function toSparseImage(pixels: Pixels): SparseImage {
  const isPainted = (left: number, top: number): boolean => {
    for (let y = top; y < top + blockSize; y++) {
      for (let x = left; x < left + blockSize; x++) if (pixels.alphaAt(x, y) > 0) return true;
    }
    return false;
  };
  const whole = { left: 0, top: 0, width: pixels.width, height: pixels.height };
  return { pixels, areas: areasWhere(whole, { width: blockSize, height: blockSize }, isPainted) };
}
