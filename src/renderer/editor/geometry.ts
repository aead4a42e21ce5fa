import type { CellArea, CellPlace } from '#editing/edit';
import type { Grid } from '#level/geometry';
import type { Point, Rectangle } from '#level/level';
import { tileSize } from '#shared/units';

export function cellOf({ x, y }: Point): CellPlace {
  return { column: Math.floor(x / tileSize), row: Math.floor(y / tileSize) };
}

/** The cells from one corner to the other, both included. */
export function cellsBetween(one: CellPlace, other: CellPlace): CellArea {
  return {
    column: Math.min(one.column, other.column),
    row: Math.min(one.row, other.row),
    columns: Math.abs(one.column - other.column) + 1,
    rows: Math.abs(one.row - other.row) + 1,
  };
}

/** The cells of a straight line, so that a quick stroke leaves no gaps. */
export function cellsAlong(from: CellPlace, to: CellPlace): CellPlace[] {
  const [across, down] = [to.column - from.column, to.row - from.row];
  const steps = Math.max(1, Math.abs(across), Math.abs(down));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    column: from.column + Math.round((across * step) / steps),
    row: from.row + Math.round((down * step) / steps),
  }));
}

export function rectangleOf({
  column,
  row,
  columns = 1,
  rows = 1,
}: CellPlace & Partial<CellArea>): Rectangle {
  return { left: column * tileSize, top: row * tileSize, width: columns * tileSize, height: rows * tileSize };
}

export function wholeOf({ columns, rows }: Pick<Grid, 'columns' | 'rows'>): Rectangle {
  return rectangleOf({ column: 0, row: 0, columns, rows });
}

export function rectangleBetween(one: Point, other: Point): Rectangle {
  const [left, top] = [Math.min(one.x, other.x), Math.min(one.y, other.y)];
  return { left, top, width: Math.abs(one.x - other.x), height: Math.abs(one.y - other.y) };
}

/** The least rectangle that holds them all. There must be one at least. */
export function rectangleAround(rectangles: readonly Rectangle[]): Rectangle {
  return rectangles.reduce((all, { left, top, width, height }) =>
    rectangleBetween(
      { x: Math.min(all.left, left), y: Math.min(all.top, top) },
      { x: Math.max(all.left + all.width, left + width), y: Math.max(all.top + all.height, top + height) },
    ),
  );
}

export function middleOf({ left, top, width, height }: Rectangle): Point {
  return { x: left + width / 2, y: top + height / 2 };
}

export function contains({ left, top, width, height }: Rectangle, { x, y }: Point): boolean {
  return x >= left && x < left + width && y >= top && y < top + height;
}

export function encloses(outer: Rectangle, { left, top, width, height }: Rectangle): boolean {
  return contains(outer, { x: left, y: top }) && contains(outer, { x: left + width, y: top + height });
}

export function grown({ left, top, width, height }: Rectangle, by: number): Rectangle {
  return { left: left - by, top: top - by, width: width + 2 * by, height: height + 2 * by };
}

/** The way from one point to another, in whole steps. */
export function stepsBetween(from: Point, to: Point, step: number): Point {
  // Adding 0 turns -0 into 0.
  return {
    x: Math.round((to.x - from.x) / step) * step + 0,
    y: Math.round((to.y - from.y) / step) * step + 0,
  };
}
