import { Cell, type Level } from '#level/level';
import { tileSize } from '#shared/units';
import { noise } from '../art/noise';
import type { Area } from '../painter';
import { reviseWaterDepths, waterDepthsOf } from './water-depths';

/** In cells: how far light gets into rock, and how far from rock a back wall can stand. */
const lightReach = 4;
export const wallReach = 9;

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

  /** How much light reaches a point in the rock: 1 at its face, 0 a few cells in, and uneven between. */
  rockLight(x: number, y: number): number {
    const depth = this.distanceToAir(x, y);
    return Math.max(0, 1 - depth / (40 + 24 * noise(x / 70, y / 70, this.seed)));
  }

  /**
   * Whether a back wall stands behind a point. Walls fill tunnels and corners and spread irregularly along
   * large masses of rock, but not around small platforms.
   */
  hasBackWall(x: number, y: number): boolean {
    const spread =
      noise(x / 210, y / 170, this.seed + 1) * 0.85 + noise(x / 40, y / 40, this.seed + 2) * 0.15;
    return this.enclosure(x, y) > Math.max(0.2, 0.86 - spread * 0.95);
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

  /** The fraction of the cells around a point that are rock, weighted towards the nearer ones. */
  private enclosure(x: number, y: number): number {
    const [across, down] = [x / tileSize - 0.5, y / tileSize - 0.5];
    let rock = 0;
    for (let row = Math.ceil(down - wallReach); row < down + wallReach; row++) {
      const weight = wallReach - Math.abs(row - down);
      for (let column = Math.ceil(across - wallReach); column < across + wallReach; column++) {
        if (this.isSolid(column, row)) rock += weight * (wallReach - Math.abs(column - across));
      }
    }
    return rock / wallReach ** 4;
  }

  private distanceToAir(x: number, y: number): number {
    const column = Math.floor(x / tileSize);
    const row = Math.floor(y / tileSize);
    let nearest = (lightReach * tileSize) ** 2;
    for (let r = row - lightReach; r <= row + lightReach; r++) {
      const down = Math.max(0, r * tileSize - y, y - (r + 1) * tileSize);
      for (let c = column - lightReach; c <= column + lightReach && down * down < nearest; c++) {
        if (this.isSolid(c, r)) continue;
        const across = Math.max(0, c * tileSize - x, x - (c + 1) * tileSize);
        nearest = Math.min(nearest, across * across + down * down);
      }
    }
    return Math.sqrt(nearest);
  }
}
