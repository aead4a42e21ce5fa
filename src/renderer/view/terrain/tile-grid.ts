import { Cell, type Level } from '#level/level';
import { tileSize } from '#shared/units';
import { noise } from '../art/noise';
import type { Area } from '../painter';
import { reviseWaterDepths, waterDepthsOf } from './water-depths';

/** How far light gets into rock, in cells. */
const lightReach = 3.25;
/** The side of one square of back wall, in cells and in pixels. */
const bayCells = 6;
export const baySize = bayCells * tileSize;
/** The cells that decide whether a bay is walled, from its top left. */
const baySample = { left: -2, right: 8, top: -3, bottom: 4 };
/** How far from a cell the wall can depend on it, in cells: its own bay's sample, and the bay below that. */
export const wallReach = 2 * bayCells - baySample.top;

/** A level's tiles, with the queries that the view needs to paint them. */
export class TileGrid {
  readonly seed: number;
  private waterDepths: Uint8Array;

  constructor(public level: Level) {
    this.seed = level.seed | 0;
    this.waterDepths = waterDepthsOf(level);
  }

  /** Takes an edited level with the same seed, whose cells differ only within `changed`. */
  revise(level: Level, changed: readonly Area[]): void {
    const isResized = level.columns !== this.level.columns || level.rows !== this.level.rows;
    this.level = level;
    if (isResized) this.waterDepths = waterDepthsOf(level);
    else for (const area of changed) reviseWaterDepths(this.waterDepths, level, area);
  }

  /** A cell's bits. Cells beyond the sides and top are solid, and the bottom row repeats downward. */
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

  /** The distance through water to the air, in cells, from 1 at a surface. It is 0 if the cell is dry or solid. */
  waterDepth(column: number, row: number): number {
    const { columns, rows } = this.level;
    if (column < 0 || column >= columns) return 0;
    return this.waterDepths[Math.min(row, rows - 1) * columns + column] ?? 0;
  }

  /** Whether a cell is water with air above it. */
  isWaterSurface(column: number, row: number): boolean {
    return this.waterDepth(column, row) > 0 && !this.has(column, row - 1, Cell.water | Cell.solid);
  }

  /** How many cells in a line, from the given one on, are free of rock and ledges. */
  countOpenCells(column: number, row: number, stepX: number, stepY: number, limit: number): number {
    let count = 0;
    while (
      count < limit &&
      !this.has(column + count * stepX, row + count * stepY, Cell.solid | Cell.oneWay)
    ) {
      count++;
    }
    return count;
  }

  /** How much light reaches a point in the rock: 1 at its face, and 0 a few cells in. */
  rockLight(x: number, y: number): number {
    return Math.max(0, 1 - this.distanceToAir(x, y) / (lightReach * tileSize));
  }

  hasBackWall(x: number, y: number): boolean {
    return this.isWalledBay(Math.floor(x / baySize), Math.floor(y / baySize));
  }

  /**
   * A bay is walled if there is much rock above and beside it. So walls fill passages and line the ceilings and
   * sides of halls, but leave no low strip along a floor, which would look like a step.
   */
  isWalledBay(column: number, row: number): boolean {
    const { left, right, top, bottom } = baySample;
    let rock = 0;
    for (let down = top; down < bottom; down++) {
      for (let across = left; across < right; across++)
        if (this.isSolid(column * bayCells + across, row * bayCells + down)) rock++;
    }
    const share = rock / ((right - left) * (bottom - top));
    return share > 0.3 + 0.22 * noise(column / 4, row / 4, this.seed + 1);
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

  private distanceToAir(x: number, y: number): number {
    const column = Math.floor(x / tileSize);
    const row = Math.floor(y / tileSize);
    const reach = Math.ceil(lightReach);
    let nearest = (lightReach * tileSize) ** 2;
    for (let r = row - reach; r <= row + reach; r++) {
      const down = Math.max(0, r * tileSize - y, y - (r + 1) * tileSize);
      for (let c = column - reach; c <= column + reach && down * down < nearest; c++) {
        if (this.isSolid(c, r)) continue;
        const across = Math.max(0, c * tileSize - x, x - (c + 1) * tileSize);
        nearest = Math.min(nearest, across * across + down * down);
      }
    }
    return Math.sqrt(nearest);
  }
}
