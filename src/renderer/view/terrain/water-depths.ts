import { Cell, type Level } from '#level/level';
import { tileSize } from '#shared/units';
import type { Area } from '../painter';

/** In cells. Water farther than this from the air, or sealed off from it, counts as this deep. */
export const maxWaterDepth = 14;

/** For each cell of water, its distance through water to the air, in cells: 1 at a surface. Other cells have 0. */
export function waterDepthsOf({ cells, columns }: Pick<Level, 'cells' | 'columns'>): Uint8Array {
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

/** Works out again the depths that a change of cells can reach, from the cells that can reach those. */
export function reviseWaterDepths(depths: Uint8Array, level: Level, changed: Area): void {
  const around = (margin: number): readonly [left: number, top: number, right: number, bottom: number] => [
    Math.max(0, changed.left / tileSize - margin),
    Math.max(0, changed.top / tileSize - margin),
    Math.min(level.columns, (changed.left + changed.width) / tileSize + margin),
    Math.min(level.rows, (changed.top + changed.height) / tileSize + margin),
  ];
  const [left, top, right, bottom] = around(2 * maxWaterDepth + 1);
  const columns = right - left;
  const cells = new Uint8Array(columns * (bottom - top));
  for (let row = top; row < bottom; row++) {
    const start = row * level.columns;
    cells.set(level.cells.subarray(start + left, start + right), (row - top) * columns);
  }
  const found = waterDepthsOf({ cells, columns });
  const [fromColumn, fromRow, toColumn, toRow] = around(maxWaterDepth);
  for (let row = fromRow; row < toRow; row++) {
    const start = (row - top) * columns - left;
    depths.set(found.subarray(start + fromColumn, start + toColumn), row * level.columns + fromColumn);
  }
}
