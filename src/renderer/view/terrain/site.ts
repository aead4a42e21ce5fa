import { Cell, type Level } from '../../../shared/level/level';
import { tileSize } from '../../../shared/units';
import { noise } from '../art/noise';
import type { Area } from '../painter';

/** How many cells away rock and air still affect each other's look. */
const reach = 4;
const farthest = reach * tileSize;

/** A level's grid, with the questions that painting it asks. */
export class Site {
  readonly seed: number;

  constructor(readonly level: Level) {
    this.seed = level.seed | 0;
  }

  /** Past the sides and top there is wall. Past the bottom, the last row goes on. */
  cell(column: number, row: number): number {
    const { columns, rows, cells } = this.level;
    if (column < 0 || column >= columns || row < 0) return Cell.solid;
    return cells[Math.min(row, rows - 1) * columns + column] ?? 0;
  }

  has(column: number, row: number, bits: number): boolean {
    return (this.cell(column, row) & bits) !== 0;
  }

  isSolid(column: number, row: number): boolean {
    return this.has(column, row, Cell.solid);
  }

  hasAt(x: number, y: number, bits: number): boolean {
    return this.has(Math.floor(x / tileSize), Math.floor(y / tileSize), bits);
  }

  /** How many cells in a line, from the given one on, are free of rock and ledges. */
  run(column: number, row: number, stepX: number, stepY: number, most: number): number {
    let count = 0;
    while (count < most && !this.has(column + count * stepX, row + count * stepY, Cell.solid | Cell.oneWay)) {
      count++;
    }
    return count;
  }

  /** How much light reaches a point in the rock: 1 at its face, 0 a few cells in, and uneven between. */
  exposure(x: number, y: number): number {
    const depth = this.distanceTo(false, x, y);
    return Math.max(0, 1 - depth / (34 + 30 * noise(x / 70, y / 70, this.seed)));
  }

  /** Whether a back wall stands behind a point. It clings to the rock, and here and there spreads far out. */
  isWalled(x: number, y: number): boolean {
    const spread = noise(x / 190, y / 150, this.seed + 1) * 0.8 + noise(x / 44, y / 44, this.seed + 2) * 0.2;
    const isTunnel = this.headroom(x, y) <= 5;
    return isTunnel || this.distanceTo(true, x, y) < Math.min(farthest - 1, (spread - 0.4) * 190);
  }

  /** Visits every cell within `margin` cells of an area. */
  eachCell(area: Area, margin: number, visit: (column: number, row: number) => void): void {
    const right = (area.left + area.width) / tileSize + margin;
    const bottom = (area.top + area.height) / tileSize + margin;
    for (let row = Math.floor(area.top / tileSize) - margin; row < bottom; row++) {
      for (let column = Math.floor(area.left / tileSize) - margin; column < right; column++)
        visit(column, row);
    }
  }

  /** The height in cells of the gap that a point is in, if thick rock closes it above and below. */
  private headroom(x: number, y: number): number {
    const column = Math.floor(x / tileSize);
    const row = Math.floor(y / tileSize);
    const above = this.run(column, row, 0, -1, 6);
    const below = this.run(column, row, 0, 1, 6);
    const isClosed = this.isSolid(column, row - above - 2) && this.isSolid(column, row + below + 1);
    return isClosed && above > 0 ? above + below - 1 : Infinity;
  }

  private distanceTo(solid: boolean, x: number, y: number): number {
    const column = Math.floor(x / tileSize);
    const row = Math.floor(y / tileSize);
    let nearest = farthest ** 2;
    for (let r = row - reach; r <= row + reach; r++) {
      const down = Math.max(0, r * tileSize - y, y - (r + 1) * tileSize);
      for (let c = column - reach; c <= column + reach && down * down < nearest; c++) {
        if (this.isSolid(c, r) !== solid) continue;
        const across = Math.max(0, c * tileSize - x, x - (c + 1) * tileSize);
        nearest = Math.min(nearest, across * across + down * down);
      }
    }
    return Math.sqrt(nearest);
  }
}
