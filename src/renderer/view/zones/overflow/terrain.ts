import { tileSize } from '#shared/units';
import { toneOf } from '../../art/colour';
import { hash, noise } from '../../art/noise';
import { wrap } from '../../art/numbers';
import { type PixelCanvas, transparent } from '../../art/pixel-canvas';
import { ArtRandom } from '../../art/random';
import { glyph, recolour } from '../../art/shapes';
import { pointedArch } from '../../terrain/back-wall';
import { eachStone, type Stone, splitStone } from '../../terrain/masonry';
import type { TileGrid } from '../../terrain/tile-grid';
import type { FloorTile, TerrainLook } from '../zone-look';
import { overflowBuriedDetails } from './buried-details';

const crystal = [0x080615, 0x100c26, 0x1c183e, 0x2e295a, 0x464078, 0x645c9a, 0x8c7ebe, 0xc0a8e6, 0xffe6fa];
const marble = [0x0c0a1c, 0x4a3a78, 0x7c68a8, 0xab96cc, 0xdcc4ec, 0xfff0fc];
const vein = [0x4a1f62, 0x8c3590, 0xe064c4];
const wall = [0x171234, 0x1f1942, 0x261e4e, 0x30265c, 0x3e3070];

type Corner = readonly [x: number, y: number];

/** A block of crystal, cut to four faces that meet at a ridge. */
function paintBlock(canvas: PixelCanvas, block: Stone, light: number): void {
  const { left, top, variation } = block;
  const [right, bottom] = [left + block.width - 1, top + block.height - 1];
  const tone = 1.7 + light ** 1.2 * (2.4 + variation * 1.4);
  const ridge = top + Math.round(block.height * (0.3 + hash(left, top) * 0.35));
  const from: Corner = [left + Math.round(block.width * (0.15 + variation * 0.3)), ridge];
  const to: Corner = [right - Math.round(block.width * (0.15 + hash(top, left) * 0.3)), ridge];
  const face = (step: number, ...corners: Corner[]): void =>
    canvas.polygon(corners, toneOf(crystal, tone + step));
  canvas.box(left, top, block.width, block.height, toneOf(crystal, 0));
  face(0.6, [left, top], [right, top], to, from);
  face(-0.4, from, to, [right, bottom], [left, bottom]);
  face(0.1, [left, top], from, [left, bottom]);
  face(-1, [right, top], [right, bottom], to);
  canvas.line(...from, ...to, toneOf(crystal, tone + 1.3));
  canvas.line(left, top, ...from, toneOf(crystal, tone + 1.3));
  if (variation > 0.86) canvas.line(...to, right - 1, bottom - 1, toneOf(vein, light * 2.6));
}

function paintRock(canvas: PixelCanvas, grid: TileGrid): void {
  eachStone(canvas, { width: 44, height: 32, jitter: 0.4 }, grid.seed, (block) => {
    splitStone(block, 11, (each) => {
      const light = grid.rockLight(each.x, each.y);
      if (light > 0) paintBlock(canvas, each, light);
    });
  });
}

/** A marble cornice, with a row of bits inlaid. */
function paintFloor(canvas: PixelCanvas, { left, top }: FloorTile, grid: TileGrid): void {
  canvas.box(left, top + 6, tileSize, 1, recolour(toneOf(marble, 0)));
  canvas.box(left, top, tileSize, 6, (x, y, under) => {
    const [along, down] = [wrap(x + top * 5, 37), y - top];
    if (under === transparent) return transparent;
    if (down === 0) return toneOf(marble, 5);
    if (along === 0) return toneOf(marble, 0);
    if (down === 3 && along > 2 && along < 35)
      return hash(x >> 1, top, grid.seed) > 0.55 ? toneOf(vein, 2) : toneOf(marble, 0);
    return toneOf(marble, down === 1 ? 4 : down === 5 ? 1 : 2);
  });
}

/** A thin marble slab, with a crystal shard under each end. */
function paintLedge(canvas: PixelCanvas, { left, top, endsLeft, endsRight }: FloorTile): void {
  for (const [ends, x] of [
    [endsLeft, left + 4],
    [endsRight, left + tileSize - 4],
  ] as const) {
    if (!ends) continue;
    canvas.polygon(
      [
        [x - 4, top + 4],
        [x + 4, top + 4],
        [x, top + 13],
      ],
      toneOf(crystal, 4),
    );
    canvas.polygon(
      [
        [x - 4, top + 4],
        [x, top + 4],
        [x, top + 13],
      ],
      toneOf(crystal, 6),
    );
  }
  canvas.box(left, top, tileSize, 6, (x, y, under) => {
    const down = y - top;
    if (down === 5) return wrap(x, 4) < 2 ? toneOf(vein, 2) : under;
    return toneOf(marble, down === 4 ? 0 : 5 - down - (down > 0 && wrap(x, 24) === 0 ? 2 : 0));
  });
}

/** Square panels. */
function paintWall(canvas: PixelCanvas, grid: TileGrid): void {
  eachStone(canvas, { width: 14, height: 14, jitter: 0 }, grid.seed, ({ left, top, x, y, variation }) => {
    const tone = 0.7 + variation * 0.8 + noise(x / 40, y / 40, 8) * 1.2;
    canvas.box(left, top, 14, 14, toneOf(wall, 0));
    canvas.box(left, top, 13, 13, toneOf(wall, tone + 0.6));
    canvas.box(left + 1, top + 1, 12, 12, toneOf(wall, tone));
    if (variation > 0.8) glyph(canvas, left + 3, top + 3, 3, toneOf(wall, 4), new ArtRandom(left * 31 + top));
  });
}

export const overflowTerrain: TerrainLook = {
  stone: crystal,
  wall,
  arch: pointedArch,
  buriedDetails: overflowBuriedDetails,
  paintRock,
  paintFloor,
  paintLedge,
  paintWall,
};
