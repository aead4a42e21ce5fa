import { Cell } from '#level/level';
import { tileSize } from '#shared/units';
import { toneOf } from '../../art/colour';
import { hash, noise } from '../../art/noise';
import { wrap } from '../../art/numbers';
import { type PixelCanvas, transparent } from '../../art/pixel-canvas';
import { recolour } from '../../art/shapes';
import { shallowArch } from '../../terrain/back-wall';
import { eachStone, paintStone, type Stone, stoneOf } from '../../terrain/masonry';
import type { TileGrid } from '../../terrain/tile-grid';
import type { FloorTile, TerrainLook } from '../zone-look';
import { foundryBuriedDetails } from './buried-details';

const brick = [0x100a11, 0x1b1119, 0x2b1a22, 0x412329, 0x5c302d, 0x80432f, 0xa55a30, 0xd9853f, 0xffc979];
const iron = [0x100a11, 0x19131d, 0x271d28, 0x392c38, 0x4f3e49, 0x6a555c, 0x8d7577, 0xbfa08f];
const wall = [0x241724, 0x2e1e2c, 0x382332, 0x432938, 0x51323e];

function paintPlate(canvas: PixelCanvas, plate: Stone, tone: number): void {
  const { left, top, variation } = plate;
  const [width, height] = [plate.width - 1, plate.height - 1];
  const [shade, face, light] = [toneOf(iron, tone - 1), toneOf(iron, tone), toneOf(iron, tone + 1)];
  const rust = toneOf(brick, tone);
  canvas.box(left, top, width, height, light);
  canvas.box(left + 1, top + 1, width - 1, height - 1, shade);
  canvas.box(left + 1, top + 1, width - 2, height - 2, (x, y) =>
    noise(x / 2.5, y / 11, 3) + noise(x / 14, y / 14, 4) > 1.35 ? rust : face,
  );
  for (const x of [left + 2, left + width - 4]) {
    for (let y = top + 2; y < top + height - 2; y += 5) {
      canvas.dot(x, y, toneOf(iron, tone + 2));
      canvas.dot(x + 1, y + 1, toneOf(iron, tone - 2));
    }
  }
  if (variation > 0.3 || width < 18) return;
  const isHot = variation < 0.1 && tone < 3.5;
  for (let y = top + 3; y < top + height - 4; y += 3) {
    canvas.box(left + 7, y, width - 14, 2, toneOf(iron, 0));
    canvas.box(left + 8, y + 1, width - 16, 1, isHot ? (y > top + 4 ? 0xc9502a : 0x7a2c22) : shade);
  }
}

function paintRock(canvas: PixelCanvas, grid: TileGrid): void {
  const pattern = { width: 30, height: 16, jitter: 0.5 };
  eachStone(canvas, pattern, grid.seed, (block) => {
    const isIron = noise(block.x / 90, block.y / 50, grid.seed + 5) > 0.56;
    const exposure = grid.rockLight(block.x, block.y);
    if (exposure === 0) return;
    canvas.box(block.left, block.top, block.width, block.height, toneOf(brick, 0));
    if (isIron) {
      paintPlate(canvas, block, 1.7 + exposure ** 1.3 * 3 + block.variation * 0.6);
      return;
    }
    for (const course of [0, 1]) {
      const cut = Math.round(block.width * (course ? 0.62 : 0.36));
      const top = block.top + course * 8;
      for (const stone of [
        stoneOf(block.left, top, cut, 8),
        stoneOf(block.left + cut, top, block.width - cut, 8),
      ]) {
        const light = grid.rockLight(stone.x, stone.y);
        paintStone(canvas, stone, brick, 1.6 + light ** 1.25 * 3.2 + stone.variation * (0.4 + light));
      }
    }
  });
}

/** An iron deck, polished along its top and striped where it ends. */
function paintFloor(
  canvas: PixelCanvas,
  { left, top, endsLeft, endsRight }: FloorTile,
  grid: TileGrid,
): void {
  canvas.box(left, top + 6, tileSize, 1, recolour(toneOf(iron, 0)));
  canvas.box(left, top, tileSize, 6, (x, y, under) => {
    if (under === transparent) return transparent;
    const down = y - top;
    const along = wrap(x + top * 3, 43);
    if (down === 0) return toneOf(brick, noise(x / 9, top, grid.seed) > 0.35 ? 8 : 7);
    if (along === 0) return toneOf(iron, 1);
    if (down === 1) return toneOf(brick, hash(x >> 1, y) > 0.2 ? 7 : 6);
    if (down === 5) return toneOf(iron, 3);
    if ((endsLeft && x - left < 12) || (endsRight && x - left > 3))
      return wrap(x + y, 6) < 3 ? toneOf(brick, 6) : toneOf(iron, 1);
    if (along % 13 === 8) return toneOf(iron, down === 3 ? 7 : down === 4 ? 2 : 5);
    return toneOf(iron, noise(x / 6, y / 2, 9) > 0.68 ? 4 : 5);
  });
}

/** A catwalk: open grating, so that it is seen to be thin enough to jump through. */
function paintLedge(
  canvas: PixelCanvas,
  { left, top, endsLeft, endsRight }: FloorTile,
  grid: TileGrid,
): void {
  for (const [ends, x, way] of [
    [endsLeft, left, 1],
    [endsRight, left + tileSize - 1, -1],
  ] as const) {
    if (!ends) continue;
    const drop = grid.hasAt(x - way, top, Cell.solid) ? 14 : 9;
    canvas.line(x + way, top + drop, x + way * (drop - 3), top + 4, toneOf(iron, 3), 2);
    canvas.box(way > 0 ? x : x - 1, top + 2, 2, drop, toneOf(iron, 4));
  }
  canvas.box(left, top, tileSize, 7, (x, y, under) => {
    const down = y - top;
    if (down < 2) return toneOf(brick, 8 - down);
    if (down > 4) return toneOf(iron, down === 5 ? 5 : 0);
    if (Math.abs(wrap(x, 8) - 4) === down - 1 || wrap(x, 4) === 0) return toneOf(iron, 6);
    return down === 2 ? toneOf(iron, 0) : under;
  });
}

function paintWall(canvas: PixelCanvas, grid: TileGrid): void {
  eachStone(canvas, { width: 14, height: 7, jitter: 0.15 }, grid.seed, (stone) => {
    canvas.box(stone.left, stone.top, stone.width, stone.height, toneOf(wall, 0));
    paintStone(canvas, stone, wall, 0.6 + stone.variation * 0.9 + noise(stone.x / 40, stone.y / 40, 8) * 1.3);
  });
}

export const foundryTerrain: TerrainLook = {
  stone: brick,
  wall,
  arch: shallowArch,
  buriedDetails: foundryBuriedDetails,
  paintRock,
  paintFloor,
  paintLedge,
  paintWall,
};
