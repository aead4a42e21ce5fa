import { tileSize } from '#shared/units';
import { Cell, type Level, type Placed, type Point } from './level';

export type Grid = Pick<Level, 'columns' | 'rows' | 'cells'>;

/** Where a figure stands. */
export function footOf({ left, top, width, height }: Placed): Point {
  return { x: left + width / 2, y: top + height };
}

/** What the grid holds at a column and row, which may lie outside it. */
export function cellAt({ columns, rows, cells }: Grid, column: number, row: number): number {
  if (column < 0 || column >= columns || row < 0) return Cell.solid;
  return row < rows ? (cells[row * columns + column] ?? 0) : 0;
}

/** All that the grid holds in a box that stands on `foot`. */
export function cellsAround(grid: Grid, foot: Point, width: number, height: number): number {
  let found = 0;
  for (let row = Math.floor((foot.y - height) / tileSize); row * tileSize < foot.y; row++) {
    const right = foot.x + width / 2;
    for (let column = Math.floor((right - width) / tileSize); column * tileSize < right; column++) {
      found |= cellAt(grid, column, row);
    }
  }
  return found;
}
