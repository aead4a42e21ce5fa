import type { Grid } from '#level/geometry';
import { Cell } from '#level/level';
import type { CellArea, CellPlace, TerrainEdit, Tile } from './edit';

/** The cells that an edit changed, as runs of flipped bits. Flipping them again undoes it, and again redoes it. */
export class TerrainChange {
  /** Three numbers for each run: its first cell, its length and its bits. */
  private readonly runs: number[] = [];
  private left = Number.POSITIVE_INFINITY;
  private top = Number.POSITIVE_INFINITY;
  private right = 0;
  private bottom = 0;

  constructor(private readonly grid: Grid) {}

  /** The rectangle around the changed cells, if there are any. */
  get area(): CellArea | undefined {
    const { left, top, right, bottom } = this;
    if (this.runs.length === 0) return undefined;
    return { column: left, row: top, columns: right - left, rows: bottom - top };
  }

  set(column: number, row: number, cell: number): void {
    const { grid, runs } = this;
    const bits = (cellIn(grid, column, row) ?? cell) ^ cell;
    if (bits === 0) return;
    const at = row * grid.columns + column;
    grid.cells[at] = cell;
    const last = runs.length - 3;
    const length = runs[last + 1] ?? 0;
    if (runs[last] === at - length && runs[last + 2] === bits) runs[last + 1] = length + 1;
    else runs.push(at, 1, bits);
    this.left = Math.min(this.left, column);
    this.top = Math.min(this.top, row);
    this.right = Math.max(this.right, column + 1);
    this.bottom = Math.max(this.bottom, row + 1);
  }

  flip(): void {
    const { cells } = this.grid;
    for (let run = 0; run < this.runs.length; run += 3) {
      const [first = 0, length = 0, bits = 0] = this.runs.slice(run, run + 3);
      for (let at = first; at < first + length; at++) cells[at] = (cells[at] ?? 0) ^ bits;
    }
  }
}

/** Changes the grid in place, so that a stroke costs the same on a map of any size. */
export function editTerrain(grid: Grid, edit: TerrainEdit): TerrainChange {
  const change = new TerrainChange(grid);
  const paint = (column: number, row: number, tile: Tile): void =>
    change.set(column, row, painted(cellIn(grid, column, row) ?? 0, tile));
  switch (edit.kind) {
    case 'paint':
      for (const { column, row } of edit.cells) paint(column, row, edit.tile);
      break;
    case 'paintArea':
      eachCell(edit.area, grid, (column, row) => paint(column, row, edit.tile));
      break;
    case 'fill':
      fill(grid, edit.from, edit.tile, change);
      break;
    case 'stamp': {
      const { at, terrain } = edit;
      eachCell({ ...terrain, ...at }, grid, (column, row) =>
        change.set(column, row, cellIn(terrain, column - at.column, row - at.row) ?? 0),
      );
    }
  }
  return change;
}

/** A copy of part of the terrain, which is empty wherever `area` reaches beyond it. */
export function cutOut(grid: Grid, area: CellArea): Grid {
  const { columns, rows } = area;
  const cells = new Uint8Array(columns * rows);
  eachCell(area, grid, (column, row) => {
    cells[(row - area.row) * columns + column - area.column] = cellIn(grid, column, row) ?? 0;
  });
  return { columns, rows, cells };
}

/** Water shares a cell with a ledge or spikes. Every other tile replaces what was there. */
function painted(cell: number, tile: Tile): number {
  if (tile === 'empty') return 0;
  if (tile === 'solid') return Cell.solid;
  if (tile === 'water') return (cell & ~Cell.solid) | Cell.water;
  return (cell & Cell.water) | Cell[tile];
}

function fill(grid: Grid, from: CellPlace, tile: Tile, change: TerrainChange): void {
  const old = cellIn(grid, from.column, from.row);
  if (old === undefined || painted(old, tile) === old) return;
  const cell = painted(old, tile);
  const isOld = (column: number, row: number): boolean => cellIn(grid, column, row) === old;
  const seeds = [from];
  for (let seed = seeds.pop(); seed; seed = seeds.pop()) {
    const { row } = seed;
    if (!isOld(seed.column, row)) continue;
    let first = seed.column;
    while (isOld(first - 1, row)) first--;
    for (let column = first; isOld(column, row); column++) {
      change.set(column, row, cell);
      // One seed is enough for each stretch of the rows above and below.
      for (let next = row - 1; next <= row + 1; next += 2) {
        if (isOld(column, next) && (column === first || !isOld(column - 1, next)))
          seeds.push({ column, row: next });
      }
    }
  }
}

function cellIn({ columns, rows, cells }: Grid, column: number, row: number): number | undefined {
  return column >= 0 && column < columns && row >= 0 && row < rows
    ? cells[row * columns + column]
    : undefined;
}

function eachCell(area: CellArea, grid: Grid, visit: (column: number, row: number) => void): void {
  const right = Math.min(area.column + area.columns, grid.columns);
  const bottom = Math.min(area.row + area.rows, grid.rows);
  for (let row = Math.max(0, area.row); row < bottom; row++) {
    for (let column = Math.max(0, area.column); column < right; column++) visit(column, row);
  }
}
