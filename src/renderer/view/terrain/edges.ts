import { tileSize } from '#shared/units';
import { applyLight, mix, toneOf } from '../art/colour';
import { hash } from '../art/noise';
import { type PixelCanvas, transparent } from '../art/pixel-canvas';
import type { Colour } from '../art/pixels';
import type { TileGrid } from './tile-grid';

const last = tileSize - 1;

/** Erases the empty cells from painted rock, then chips and outlines the exposed edges. */
export function carveRock(canvas: PixelCanvas, grid: TileGrid, stone: readonly Colour[]): void {
  const exposed: [number, number][] = [];
  grid.eachCell(canvas, 0, (column, row) => {
    if (!grid.isSolid(column, row))
      canvas.box(column * tileSize, row * tileSize, tileSize, tileSize, transparent);
    else if (isExposed(grid, column, row)) exposed.push([column, row]);
  });
  for (const [column, row] of exposed) chip(canvas, grid, column, row);
  for (const [column, row] of exposed) outline(canvas, grid, column, row, stone);
}

/** Whether a solid cell has air on any side. */
export function isExposed(grid: TileGrid, column: number, row: number): boolean {
  const isBetweenWalls = grid.isSolid(column - 1, row) && grid.isSolid(column + 1, row);
  return !(isBetweenWalls && grid.isSolid(column, row - 1) && grid.isSolid(column, row + 1));
}

/** Roughens a cell's edges. Floors stay flat and walls lose little, so that the art still matches the collision. */
function chip(canvas: PixelCanvas, grid: TileGrid, column: number, row: number): void {
  const left = column * tileSize;
  const top = row * tileSize;
  const isFloor = !grid.isSolid(column, row - 1);
  const isCeiling = !grid.isSolid(column, row + 1);
  for (let along = 0; along < tileSize; along++) {
    if (isCeiling) {
      const bite = Math.floor(hash(Math.floor((left + along) / 11), row, grid.seed) ** 2 * 3);
      canvas.box(left + along, top + tileSize - bite, 1, bite, transparent);
    }
    for (const side of [-1, 1]) {
      if (grid.isSolid(column + side, row)) continue;
      const worn = isCeiling ? along - last + 3 + Math.floor(hash(column, row, side) * 4) : 0;
      const nick = Math.floor(hash(column * 2 + side, Math.floor((top + along) / 7), grid.seed) ** 2 * 2.4);
      const bite = isFloor && along < 6 ? Number(along === 0) : Math.max(nick, worn);
      canvas.box(side < 0 ? left : left + tileSize - bite, top + along, bite, 1, transparent);
    }
  }
}

function outline(
  canvas: PixelCanvas,
  grid: TileGrid,
  column: number,
  row: number,
  stone: readonly Colour[],
): void {
  const isOpen = (x: number, y: number): boolean => {
    const c = Math.floor(x / tileSize);
    const r = Math.floor(y / tileSize);
    return c === column && r === row ? canvas.at(x, y) === transparent : !grid.isSolid(c, r);
  };
  const rim = toneOf(stone, 7);
  canvas.box(column * tileSize, row * tileSize, tileSize, tileSize, (x, y, under) => {
    if (under === transparent) return transparent;
    if (isOpen(x - 1, y) || isOpen(x + 1, y) || isOpen(x, y + 1)) return toneOf(stone, 0);
    if (isOpen(x - 2, y) || isOpen(x + 2, y)) return mix(applyLight(under, rim, 0.6), rim, 0.4);
    if (isOpen(x, y + 2)) return mix(under, rim, 0.3);
    return isOpen(x - 3, y) || isOpen(x + 3, y) ? applyLight(under, rim, 0.35) : under;
  });
}
