import { Cell, type Level, type Rectangle } from '#level/level';
import { rampOf } from '#level/zones';
import { tileSize } from '#shared/units';
import { overlaps } from '#view/art/areas';
import { type Colour, Pixels } from '#view/art/pixels';
import type { Painter, Sprite } from '#view/painter';
import type { TileGrid } from '#view/terrain/tile-grid';

/** In cells, each of which is one pixel of a block's picture. */
const blockCells = 64;
const blockSize = blockCells * tileSize;

const colours = { spikes: 0xe8384f, water: 0x1c6474, oneWay: 0xf3d27a };

function colourOf(cell: number, rock: Colour, air: Colour): Colour {
  if (cell & Cell.solid) return rock;
  if (cell & Cell.spikes) return colours.spikes;
  if (cell & Cell.oneWay) return colours.oneWay;
  return cell & Cell.water ? colours.water : air;
}

/** Stands in for terrain that is not baked yet. */
export function drawFlatCells(painter: Painter, grid: TileGrid, area: Rectangle): void {
  const [rock, air] = rampOf(grid.level.zone);
  grid.eachCell(area, 0, (column, row) => {
    const cell = grid.cell(column, row);
    if (cell)
      painter.rectangle(column * tileSize, row * tileSize, tileSize, tileSize, colourOf(cell, rock, air));
  });
}

/** The terrain in flat colours, for a map seen from far off. */
export class Overview {
  private readonly blocks = new Map<string, { readonly area: Rectangle; readonly sprite: Sprite }>();

  outdate(changed: Rectangle): void {
    for (const [key, { area }] of this.blocks) if (overlaps(area, changed)) this.blocks.delete(key);
  }

  draw(painter: Painter, level: Level, { left, top, width, height }: Rectangle): void {
    const right = Math.min(left + width, level.columns * tileSize);
    const bottom = Math.min(top + height, level.rows * tileSize);
    for (let y = Math.max(0, Math.floor(top / blockSize)) * blockSize; y < bottom; y += blockSize) {
      for (let x = Math.max(0, Math.floor(left / blockSize)) * blockSize; x < right; x += blockSize)
        painter.sprite(this.blockAt(level, x, y), x, y, { scaleX: tileSize, scaleY: tileSize });
    }
  }

  private blockAt({ cells, columns, rows, zone }: Level, left: number, top: number): Sprite {
    const key = `${left} ${top}`;
    const known = this.blocks.get(key);
    if (known) return known.sprite;
    const [, air, , rock] = rampOf(zone);
    const [column, row] = [left / tileSize, top / tileSize];
    const pixels = new Pixels(Math.min(blockCells, columns - column), Math.min(blockCells, rows - row));
    for (let y = 0; y < pixels.height; y++) {
      for (let x = 0; x < pixels.width; x++)
        pixels.set(x, y, colourOf(cells[(row + y) * columns + column + x] ?? 0, rock, air));
    }
    const sprite = { pixels, originX: 0, originY: 0 };
    this.blocks.set(key, { area: { left, top, width: blockSize, height: blockSize }, sprite });
    return sprite;
  }
}
