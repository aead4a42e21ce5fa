import { tileSize } from '#shared/units';
import { type Brush, clear } from '../../art/brush';
import { toneOf } from '../../art/colour';
import { glyph, over } from '../../art/forms';
import { Dice, hash, noise } from '../../art/noise';
import { wrap } from '../../art/numbers';
import { layCourses } from '../../terrain/masonry';
import type { Site } from '../../terrain/site';
import type { FloorTile, TerrainLook } from '../zone-look';
import { overflowRelics } from './relics';

const crystal = [0x080615, 0x100c26, 0x1c183e, 0x2e295a, 0x464078, 0x645c9a, 0x8c7ebe, 0xc0a8e6, 0xffe6fa];
const marble = [0x0c0a1c, 0x4a3a78, 0x7c68a8, 0xab96cc, 0xdcc4ec, 0xfff0fc];
const vein = [0x4a1f62, 0x8c3590, 0xe064c4];
const wall = [0x130f2c, 0x191438, 0x1f1942, 0x282050, 0x342862];

const facetSize = 15;
type Corner = readonly [x: number, y: number];

function paintFacet(brush: Brush, site: Site, corners: readonly [Corner, Corner, Corner]): void {
  const [a, b, c] = corners;
  const [x, y] = [Math.round((a[0] + b[0] + c[0]) / 3), Math.round((a[1] + b[1] + c[1]) / 3)];
  const light = site.exposure(x, y);
  const luck = hash(x, y);
  const ghost = noise(x / 44, y / 44, site.seed + 6) + luck * 0.3 > 0.82 ? 1 : 0;
  const tone = Math.max(ghost, light ** 1.2 * (3.8 + luck * 2.7));
  if (tone < 0.5) return;
  const [upper, lower] = [toneOf(crystal, tone), toneOf(crystal, tone - 0.5)];
  brush.shape(corners, (px, py) => (py - y + ((px + py) & 1) * 3 > 3 ? lower : upper));
  if (tone > 1.5) brush.line(...a, ...b, toneOf(crystal, tone + (luck > 0.45 ? 1 : -1.5)));
  if (noise(x / 30, y / 30, site.seed + 9) > 0.74 && luck < 0.6)
    brush.line(...a, ...c, toneOf(vein, light * 3));
}

/** Cut crystal: triangles between the points of a shaken grid. */
function paintRock(brush: Brush, site: Site): void {
  const corner = (column: number, row: number): Corner => [
    Math.round((column + (hash(column, row, site.seed) - 0.5) * 0.75) * facetSize),
    Math.round((row + (hash(row, column, site.seed + 1) - 0.5) * 0.75) * facetSize),
  ];
  for (
    let row = Math.floor(brush.top / facetSize) - 1;
    row * facetSize < brush.top + brush.height + facetSize;
    row++
  ) {
    for (
      let column = Math.floor(brush.left / facetSize) - 1;
      column * facetSize < brush.left + brush.width + facetSize;
      column++
    ) {
      const [a, b, c, d] = [
        corner(column, row),
        corner(column + 1, row),
        corner(column + 1, row + 1),
        corner(column, row + 1),
      ];
      const leansLeft = hash(column, row, 3) < 0.5;
      paintFacet(brush, site, leansLeft ? [a, b, c] : [a, b, d]);
      paintFacet(brush, site, leansLeft ? [a, d, c] : [d, b, c]);
    }
  }
}

/** A marble cornice, with a row of bits inlaid. */
function paintFloor(brush: Brush, { left, top }: FloorTile, site: Site): void {
  brush.box(left, top + 6, tileSize, 1, over(toneOf(marble, 0)));
  brush.box(left, top, tileSize, 6, (x, y, under) => {
    const [along, down] = [wrap(x + top * 5, 37), y - top];
    if (under === clear) return clear;
    if (down === 0) return toneOf(marble, 5);
    if (along === 0) return toneOf(marble, 0);
    if (down === 3 && along > 2 && along < 35)
      return hash(x >> 1, top, site.seed) > 0.55 ? toneOf(vein, 2) : toneOf(marble, 0);
    return toneOf(marble, down === 1 ? 4 : down === 5 ? 1 : 2);
  });
}

/** A blade of marble, held up by nothing but the shards beneath its ends. */
function paintLedge(brush: Brush, { left, top, endsLeft, endsRight }: FloorTile): void {
  for (const [ends, x] of [
    [endsLeft, left + 4],
    [endsRight, left + tileSize - 4],
  ] as const) {
    if (!ends) continue;
    brush.shape(
      [
        [x - 4, top + 4],
        [x + 4, top + 4],
        [x, top + 13],
      ],
      toneOf(crystal, 4),
    );
    brush.shape(
      [
        [x - 4, top + 4],
        [x, top + 4],
        [x, top + 13],
      ],
      toneOf(crystal, 6),
    );
  }
  brush.box(left, top, tileSize, 6, (x, y, under) => {
    const down = y - top;
    if (down === 5) return wrap(x, 4) < 2 ? toneOf(vein, 2) : under;
    return toneOf(marble, down === 4 ? 0 : 5 - down - (down > 0 && wrap(x, 24) === 0 ? 2 : 0));
  });
}

/** Square panels, which come loose towards the wall's edge. */
function paintWall(brush: Brush, site: Site): void {
  layCourses(brush, { width: 14, height: 14, wander: 0 }, site.seed, ({ left, top, x, y, luck }) => {
    if (!site.isWalled(x, y)) {
      if (luck < 0.45 && site.isWalled(x, y + 14))
        brush.box(x - 3, y - 2, 3 + luck * 12, 3 + luck * 12, toneOf(wall, 2));
      return;
    }
    const tone = 0.7 + luck * 0.8 + noise(x / 40, y / 40, 8) * 1.2;
    brush.box(left, top, 14, 14, toneOf(wall, 0));
    brush.box(left, top, 13, 13, toneOf(wall, tone + 0.6));
    brush.box(left + 1, top + 1, 12, 12, toneOf(wall, tone));
    if (luck > 0.8) glyph(brush, left + 3, top + 3, 3, toneOf(wall, 4), new Dice(left * 31 + top));
  });
}

export const overflowTerrain: TerrainLook = {
  stone: crystal,
  relics: overflowRelics,
  paintRock,
  paintFloor,
  paintLedge,
  paintWall,
};
