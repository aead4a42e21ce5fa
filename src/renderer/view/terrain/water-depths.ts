import { Cell, type Level } from '#level/level';

/** In cells. Water farther than this from the air, or sealed off from it, counts as this deep. */
export const deepest = 14;

/** For each cell of water, how many cells' swim it is from the air: 1 at a surface. Other cells have 0. */
export function depthsOf({ cells, columns }: Level): Uint8Array {
  const filling = Cell.water | Cell.solid;
  const depths = cells.map((cell) => ((cell & filling) === Cell.water ? deepest : 0));
  let front: number[] = [];
  for (let at = columns; at < cells.length; at++) {
    if (depths[at] === deepest && ((cells[at - columns] ?? 0) & filling) === 0) front.push(at);
  }
  for (let depth = 1; depth < deepest; depth++) {
    const next: number[] = [];
    for (const at of front) {
      if (depths[at] !== deepest) continue;
      depths[at] = depth;
      next.push(at - columns, at + columns);
      if (at % columns > 0) next.push(at - 1);
      if (at % columns < columns - 1) next.push(at + 1);
    }
    front = next;
  }
  return depths;
}
