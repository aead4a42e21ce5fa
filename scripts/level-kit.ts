// Writes the tileset, its picture, the object types and the templates that Tiled needs.

import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PNG } from 'pngjs';
import { kinds } from '#game/world/kinds';
import { kitFiles } from '#level/kit';
import { Cell } from '#level/level';
import { rampOf } from '#level/zones';
import { tileSize } from '#shared/units';
import { Pixels } from '#view/art/pixels';

const folder = join(import.meta.dirname, '../resources/levels');
const [, , shade, stone, edge, shine] = rampOf('foundry');

const painters: Record<keyof typeof Cell, (pixels: Pixels, left: number) => void> = {
  solid(pixels, left) {
    pixels.fill(left, 0, tileSize, tileSize, shade);
    pixels.fill(left, 0, tileSize - 1, tileSize - 1, stone);
    for (const x of [2, 12]) for (const y of [2, 12]) pixels.set(left + x, y, edge);
  },
  oneWay(pixels, left) {
    pixels.fill(left, 0, tileSize, 4, edge);
    pixels.fill(left, 0, tileSize, 1, shine);
    for (const x of [3, 11]) pixels.fill(left + x, 4, 2, 3, stone);
  },
  spikes(pixels, left) {
    for (const middle of [4, 12]) {
      for (let half = 1; half <= 4; half++)
        pixels.fill(left + middle - half, 6 + half * 2, half * 2, 2, 0xe8384f);
    }
  },
  water(pixels, left) {
    pixels.fill(left, 0, tileSize, tileSize, rampOf('cistern')[3], 150);
    pixels.fill(left + 2, 4, 5, 1, rampOf('cistern')[4], 200);
    pixels.fill(left + 9, 11, 5, 1, rampOf('cistern')[4], 200);
  },
};

const types = Object.keys(Cell) as (keyof typeof Cell)[];
const pixels = new Pixels(types.length * tileSize, tileSize);
for (const [index, type] of types.entries()) painters[type](pixels, index * tileSize);
const picture = new PNG({ width: pixels.width, height: pixels.height });
picture.data.set(pixels.data);

for (const [name, content] of [...kitFiles(kinds), ['pushdown.png', PNG.sync.write(picture)] as const]) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), content);
}
