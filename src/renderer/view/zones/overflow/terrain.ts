import { tileSize } from '#shared/units';
import { toneOf } from '../../art/colour';
import { hash, noise } from '../../art/noise';
import { wrap } from '../../art/numbers';
import { type PixelCanvas, transparent } from '../../art/pixel-canvas';
import { ArtRandom } from '../../art/random';
import { glyph, recolour } from '../../art/shapes';
import { eachStone } from '../../terrain/masonry';
import type { TileGrid } from '../../terrain/tile-grid';
import type { FloorTile, TerrainLook } from '../zone-look';
import { overflowBuriedDetails } from './buried-details';

const crystal = [0x080615, 0x100c26, 0x1c183e, 0x2e295a, 0x464078, 0x645c9a, 0x8c7ebe, 0xc0a8e6, 0xffe6fa];
const marble = [0x0c0a1c, 0x4a3a78, 0x7c68a8, 0xab96cc, 0xdcc4ec, 0xfff0fc];
const vein = [0x4a1f62, 0x8c3590, 0xe064c4];
const wall = [0x130f2c, 0x191438, 0x1f1942, 0x282050, 0x342862];

const facetSize = 15;
type Corner = readonly [x: number, y: number];

function paintFacet(canvas: PixelCanvas, grid: TileGrid, corners: readonly [Corner, Corner, Corner]): void {
  const [a, b, c] = corners;
  const [x, y] = [Math.round((a[0] + b[0] + c[0]) / 3), Math.round((a[1] + b[1] + c[1]) / 3)];
  const light = grid.rockLight(x, y);
  const variation = hash(x, y);
  const faintTone = noise(x / 44, y / 44, grid.seed + 6) + variation * 0.3 > 0.82 ? 1 : 0;
  const tone = Math.max(faintTone, light ** 1.2 * (3.8 + variation * 2.7));
  if (tone < 0.5) return;
  const [upper, lower] = [toneOf(crystal, tone), toneOf(crystal, tone - 0.5)];
  canvas.polygon(corners, (px, py) => (py - y + ((px + py) & 1) * 3 > 3 ? lower : upper));
  if (tone > 1.5) canvas.line(...a, ...b, toneOf(crystal, tone + (variation > 0.45 ? 1 : -1.5)));
  if (noise(x / 30, y / 30, grid.seed + 9) > 0.74 && variation < 0.6)
    canvas.line(...a, ...c, toneOf(vein, light * 3));
}

/** Cut crystal: triangles between the points of a jittered grid. */
function paintRock(canvas: PixelCanvas, grid: TileGrid): void {
  const corner = (column: number, row: number): Corner => [
    Math.round((column + (hash(column, row, grid.seed) - 0.5) * 0.75) * facetSize),
    Math.round((row + (hash(row, column, grid.seed + 1) - 0.5) * 0.75) * facetSize),
  ];
  for (
    let row = Math.floor(canvas.top / facetSize) - 1;
    row * facetSize < canvas.top + canvas.height + facetSize;
    row++
  ) {
    for (
      let column = Math.floor(canvas.left / facetSize) - 1;
      column * facetSize < canvas.left + canvas.width + facetSize;
      column++
    ) {
      const [a, b, c, d] = [
        corner(column, row),
        corner(column + 1, row),
        corner(column + 1, row + 1),
        corner(column, row + 1),
      ];
      const leansLeft = hash(column, row, 3) < 0.5;
      paintFacet(canvas, grid, leansLeft ? [a, b, c] : [a, b, d]);
      paintFacet(canvas, grid, leansLeft ? [a, d, c] : [d, b, c]);
    }
  }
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

/** Square panels, which come loose towards the wall's edge. */
function paintWall(canvas: PixelCanvas, grid: TileGrid): void {
  eachStone(canvas, { width: 14, height: 14, jitter: 0 }, grid.seed, ({ left, top, x, y, variation }) => {
    if (!grid.hasBackWall(x, y)) {
      if (variation < 0.45 && grid.hasBackWall(x, y + 14))
        canvas.box(x - 3, y - 2, 3 + variation * 12, 3 + variation * 12, toneOf(wall, 2));
      return;
    }
    const tone = 0.7 + variation * 0.8 + noise(x / 40, y / 40, 8) * 1.2;
    canvas.box(left, top, 14, 14, toneOf(wall, 0));
    canvas.box(left, top, 13, 13, toneOf(wall, tone + 0.6));
    canvas.box(left + 1, top + 1, 12, 12, toneOf(wall, tone));
    if (variation > 0.8) glyph(canvas, left + 3, top + 3, 3, toneOf(wall, 4), new ArtRandom(left * 31 + top));
  });
}

export const overflowTerrain: TerrainLook = {
  stone: crystal,
  buriedDetails: overflowBuriedDetails,
  paintRock,
  paintFloor,
  paintLedge,
  paintWall,
};
