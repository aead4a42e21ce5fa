import { cellAt } from '#level/geometry';
import { Cell, type Level } from '#level/level';
import { tileSize } from '#shared/units';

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
    return cellAt(this.level, column, row);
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
        const base = this.baseOfSpikes(column, row);
        if (base === 'floor' && bottom > (row + 1) * tileSize - spikeLength) return true;
        if (base === 'ceiling' && top < row * tileSize + spikeLength) return true;
        if (base === 'left' && left < column * tileSize + spikeLength) return true;
        if (base === 'right' && right > (column + 1) * tileSize - spikeLength) return true;
      }
    }
    return false;
  }

  /** The side of their cell that spikes grow from. With no wall on any, they stand as on a floor. */
  private baseOfSpikes(column: number, row: number): 'floor' | 'ceiling' | 'left' | 'right' {
    if (this.cell(column, row + 1) & (Cell.solid | Cell.oneWay)) return 'floor';
    if (this.cell(column, row - 1) & Cell.solid) return 'ceiling';
    if (this.cell(column - 1, row) & Cell.solid) return 'left';
    return this.cell(column + 1, row) & Cell.solid ? 'right' : 'floor';
  }
}
