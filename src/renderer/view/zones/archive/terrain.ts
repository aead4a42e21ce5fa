import { Cell } from '#level/level';
import { tileSize } from '#shared/units';
import { makeRamp, toneOf } from '../../art/colour';
import { hash, noise } from '../../art/noise';
import { wrap } from '../../art/numbers';
import { type PixelCanvas, transparent } from '../../art/pixel-canvas';
import { recolour } from '../../art/shapes';
import { roundArch } from '../../terrain/back-wall';
import { eachStone, type Stone, stoneOf } from '../../terrain/masonry';
import type { TileGrid } from '../../terrain/tile-grid';
import type { FloorTile, TerrainLook } from '../zone-look';
import { archiveBuriedDetails } from './buried-details';

// The other zones set lit rock against the dark. This one sets dark wood and leather against the light.
const walnut = [0x21140f, 0x33211a, 0x422a1e, 0x553522, 0x6c4326, 0x86552c, 0xa46e36, 0xd09c4c, 0xfff4d4];
const brass = [0x21140f, 0x5c3d1e, 0x96682a, 0xc8983e, 0xecc868, 0xfff4d4];
const leathers = [0x9c3c30, 0x3c7450, 0x44507c, 0xa06c34].map((colour) =>
  makeRamp([0x21140f, 0x38241c, colour], 7),
);
const pages = makeRamp([0x21140f, 0x4c3828, 0xc8b488], 7);
const wall = [0x806e50, 0x92805e, 0xa08e6a, 0xae9e78, 0xbeae88];

function paintPanel(canvas: PixelCanvas, { left, top, width, height }: Stone, tone: number): void {
  canvas.box(left, top, width - 1, height - 1, toneOf(walnut, tone + 1));
  canvas.box(left + 1, top + 1, width - 2, height - 2, toneOf(walnut, tone));
  canvas.box(left + 3, top + 3, width - 7, height - 7, toneOf(walnut, tone - 2));
  canvas.box(left + 4, top + 4, width - 7, height - 7, toneOf(walnut, tone + 1));
  canvas.box(left + 4, top + 4, width - 8, height - 8, (x, y) =>
    toneOf(walnut, tone - (noise(x / 9, y / 1.3, left) > 0.62 ? 1 : 0)),
  );
  for (const x of [left + 1, left + width - 3]) canvas.dot(x, top + 1, toneOf(brass, tone - 1));
}

/** A volume lying flat, with its spine or its pages outward. */
function paintBook(canvas: PixelCanvas, { left, top, width, height, variation }: Stone, tone: number): void {
  const leather = leathers[Math.floor(hash(top, left) * leathers.length)] ?? walnut;
  canvas.box(left, top, width - 1, height - 1, (_x, y) =>
    toneOf(leather, tone + (y === top + 1 ? 1 : y > top + height - 4 ? -1 : 0)),
  );
  if (variation < 0.3) {
    canvas.box(left + 2, top + 1, width - 3, height - 3, (x, y) =>
      toneOf(pages, tone + 0.6 - (y & 1 && hash(x >> 3, y) > 0.25 ? 1 : 0)),
    );
    return;
  }
  const gilt = toneOf(brass, tone * 0.6 - 0.3);
  for (const x of [3, 5, width - 7, width - 5]) canvas.box(left + x, top, 1, height - 1, gilt);
  canvas.box(left + 10, top + 3, width - 21, 1, (x, y, under) => (hash(x, y) > 0.3 ? gilt : under));
}

function paintRock(canvas: PixelCanvas, grid: TileGrid): void {
  eachStone(canvas, { width: 32, height: 16, jitter: 0.3 }, grid.seed, (block) => {
    const { left, top, width, height, x, y, variation } = block;
    const light = grid.rockLight(x, y);
    if (light === 0) return;
    const tone = 2 + light * 3 + variation * 0.6;
    canvas.box(left, top, width, height, toneOf(walnut, 0));
    if (noise(x / 80, y / 50, grid.seed + 5) > 0.5) paintPanel(canvas, block, tone - 0.4);
    else for (const down of [0, 8]) paintBook(canvas, stoneOf(left, top + down, width, 8), tone);
  });
}

/** A pale marble tread on a brass moulding. The dark line over it parts it from the bright wall. */
function paintFloor(canvas: PixelCanvas, { left, top, endsLeft, endsRight }: FloorTile): void {
  const [from, to] = [left + Number(endsLeft), left + tileSize - Number(endsRight)];
  canvas.box(from, top - 1, to - from, 1, toneOf(walnut, 0));
  canvas.box(left, top + 6, tileSize, 1, recolour(toneOf(walnut, 0)));
  canvas.box(left, top, tileSize, 6, (x, y, under) => {
    const [along, down] = [wrap(x + top * 3, 47), y - top];
    if (under === transparent || x < from || x >= to) return toneOf(walnut, 0);
    if (down === 0) return toneOf(brass, 5);
    if (down < 3) return along === 0 ? toneOf(brass, 2) : noise(x / 4, y, 3) > 0.7 ? 0xc8b894 : 0xe8dab4;
    return toneOf(brass, down === 3 ? 1 : wrap(x, 4) === 0 ? 1 : 7 - down);
  });
}

/** A shelf on brass brackets. */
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
    const drop = grid.hasAt(x - way, top, Cell.solid) ? 14 : 10;
    canvas.line(x + way, top + drop, x + way * (drop - 3), top + 4, toneOf(brass, 0), 3);
    canvas.line(x + way, top + drop, x + way * (drop - 3), top + 4, toneOf(brass, 3));
    canvas.box(way > 0 ? x : x - 1, top + 4, 2, drop - 2, toneOf(brass, 1));
  }
  canvas.box(left, top - 1, tileSize, 7, (x, y) => {
    const down = y - top;
    const isEnd = (endsLeft && x === left) || (endsRight && x === left + tileSize - 1);
    if (down < 0 || down === 5 || isEnd) return toneOf(walnut, 0);
    if (down === 3 && wrap(x, 8) === 4) return toneOf(brass, 4);
    return toneOf(walnut, down < 2 ? 8 - down : 6.4 - down * 0.7);
  });
}

/** Smooth, pale ashlar. */
function paintWall(canvas: PixelCanvas, grid: TileGrid): void {
  eachStone(canvas, { width: 24, height: 12, jitter: 0 }, grid.seed, ({ left, top, x, y, variation }) => {
    const tone = 1.5 + variation * 0.7 + noise(x / 50, y / 50, 8) * 0.8;
    canvas.box(left, top, 24, 12, toneOf(wall, 1));
    canvas.box(left, top, 23, 11, toneOf(wall, tone));
    if (variation > 0.6) canvas.box(left, top, 20 * variation, 1, toneOf(wall, tone + 1));
  });
}

export const archiveTerrain: TerrainLook = {
  stone: walnut,
  wall,
  arch: roundArch,
  buriedDetails: archiveBuriedDetails,
  paintRock,
  paintFloor,
  paintLedge,
  paintWall,
};
