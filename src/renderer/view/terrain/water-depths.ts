import { Cell, type Level } from '../../../shared/level/level';

const deepest = 255;

/** For each cell, which row of its body of water it is in, counted from 1 at the top. Dry cells have 0. */
export function depthsOf({ cells, columns }: Level): Uint8Array {
  const depths = new Uint8Array(cells.length);
  const isUnvisitedWater = (at: number): boolean =>
    depths[at] === 0 && ((cells[at] ?? 0) & (Cell.water | Cell.solid)) === Cell.water;
  // Reading row by row meets each body at its highest cell.
  for (let start = 0; start < cells.length; start++) {
    if (!isUnvisitedWater(start)) continue;
    const top = Math.floor(start / columns);
    const waiting = [start];
    for (let at = waiting.pop(); at !== undefined; at = waiting.pop()) {
      if (!isUnvisitedWater(at)) continue;
      depths[at] = Math.min(deepest, Math.floor(at / columns) - top + 1);
      waiting.push(at - columns, at + columns);
      if (at % columns > 0) waiting.push(at - 1);
      if (at % columns < columns - 1) waiting.push(at + 1);
    }
  }
  return depths;
}
