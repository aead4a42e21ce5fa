import { Cell, type Level } from '../../../shared/level/level';
import { tileSize } from '../../../shared/units';

/** The tile that a coordinate lies in, when it is the near (left or top) edge of a box. */
export function firstTile(edge: number): number {
  return Math.floor(edge / tileSize);
}

/** The same for a far edge, which does not reach into a tile that it only touches. */
export function lastTile(edge: number): number {
  return Math.ceil(edge / tileSize) - 1;
}

/** How far spikes stand out from the wall they sit on. */
const spikeLength = 7;

/** The level's grid, which never changes. */
export class Terrain {
  readonly width: number;
  readonly height: number;

  constructor(private readonly level: Level) {
    this.width = level.columns * tileSize;
    this.height = level.rows * tileSize;
  }

  cell(column: number, row: number): number {
    const { columns, rows, cells } = this.level;
    if (column < 0 || column >= columns || row < 0) return Cell.solid;
    return row < rows ? (cells[row * columns + column] as number) : 0;
  }

  has(bits: number, x: number, y: number): boolean {
    return (this.cell(firstTile(x), firstTile(y)) & bits) !== 0;
  }

  /** Whether any cell in a range of columns and rows holds one of `bits`. */
  any(bits: number, left: number, top: number, right: number, bottom: number): boolean {
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) if (this.cell(column, row) & bits) return true;
    }
    return false;
  }

  /** Whether a box touches spikes, which fill only the side of their cell that is against a wall. */
  pricks(left: number, top: number, right: number, bottom: number): boolean {
    for (let row = firstTile(top); row <= lastTile(bottom); row++) {
      for (let column = firstTile(left); column <= lastTile(right); column++) {
        if (!(this.cell(column, row) & Cell.spikes)) continue;
        if (this.cell(column, row + 1) & (Cell.solid | Cell.oneWay)) {
          if (bottom > (row + 1) * tileSize - spikeLength) return true;
        } else if (this.cell(column, row - 1) & Cell.solid) {
          if (top < row * tileSize + spikeLength) return true;
        } else if (this.cell(column - 1, row) & Cell.solid) {
          if (left < column * tileSize + spikeLength) return true;
        } else if (this.cell(column + 1, row) & Cell.solid) {
          if (right > (column + 1) * tileSize - spikeLength) return true;
        } else if (bottom > (row + 1) * tileSize - spikeLength) return true;
      }
    }
    return false;
  }
}
