import type { Area } from '../painter';

/** Few rectangles that together cover the blocks of an area that pass a test, given each block's top left. */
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
