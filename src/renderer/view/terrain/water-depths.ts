import { Cell, type Level } from '#level/level';

/** In cells. Water farther than this from the air, or sealed off from it, counts as this deep. */
export const maxWaterDepth = 14;

/** For each cell of water, its distance through water to the air, in cells: 1 at a surface. Other cells have 0. */
export function waterDepthsOf({ cells, columns }: Level): Uint8Array {
  const filling = Cell.water | Cell.solid;
  const depths = cells.map((cell) => ((cell & filling) === Cell.water ? maxWaterDepth : 0));
  let front: number[] = [];
  for (let at = columns; at < cells.length; at++) {
    if (depths[at] === maxWaterDepth && ((cells[at - columns] ?? 0) & filling) === 0) front.push(at);
  }
  for (let depth = 1; depth < maxWaterDepth; depth++) {
    const next: number[] = [];
    for (const at of front) {
      if (depths[at] !== maxWaterDepth) continue;
      depths[at] = depth;
      next.push(at - columns, at + columns);
      if (at % columns > 0) next.push(at - 1);
      if (at % columns < columns - 1) next.push(at + 1);
    }
    front = next;
  }
  return depths;
}
