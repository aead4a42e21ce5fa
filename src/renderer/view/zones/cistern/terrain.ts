import { Cell } from '#level/level';
import { tileSize } from '#shared/units';
import { toneOf } from '../../art/colour';
import { hash, noise } from '../../art/noise';
import { wrap } from '../../art/numbers';
import { type PixelCanvas, transparent } from '../../art/pixel-canvas';
import { roundArch } from '../../terrain/back-wall';
import { eachStone, paintStone, splitStone } from '../../terrain/masonry';
import type { TileGrid } from '../../terrain/tile-grid';
import type { FloorTile, TerrainLook } from '../zone-look';
import { cisternBuriedDetails } from './buried-details';

const stone = [0x050e14, 0x0a1920, 0x152930, 0x273e42, 0x3e5856, 0x5a766c, 0x7f9a85, 0xaac4a2, 0xd3f2c2];
const moss = [0x0a1f1f, 0x143a2e, 0x24603c, 0x3d8450, 0x6fb266, 0xbce49a];
const timber = [0x0b1012, 0x2f2a24, 0x544530, 0x7f6c42, 0xb3a468, 0xdfe0a0];
const wall = [0x0e242b, 0x132e35, 0x17383d, 0x1d4346, 0x275250];

function paintRock(canvas: PixelCanvas, grid: TileGrid): void {
  eachStone(canvas, { width: 36, height: 16, jitter: 0.4 }, grid.seed, (block) => {
    splitStone(block, 8, (each) => {
      const light = grid.rockLight(each.x, each.y);
      if (light === 0) return;
      const tone = 1.6 + light ** 1.15 * 3.4 + each.variation * (0.4 + light);
      canvas.box(each.left, each.top, each.width, each.height, toneOf(stone, 0));
      paintStone(canvas, each, stone, tone);
      const damp = noise(each.x / 60, each.y / 60, grid.seed + 7);
      if (damp < 0.5) return;
      canvas.box(each.left, each.top, each.width - 1, each.height - 1, (x, y, under) => {
        const growth = noise(x / 5, y / 3, 5) * damp - (y - each.top) / 22;
        return growth > 0.27 ? toneOf(moss, tone * 0.5 - (growth > 0.38 ? 0 : 0.8)) : under;
      });
    });
  });
}

/** A layer of moss, which hangs lower where the floor ends. */
function paintFloor(
  canvas: PixelCanvas,
  { left, top, endsLeft, endsRight }: FloorTile,
  grid: TileGrid,
): void {
  const isBare = grid.hasAt(left, top - 1, Cell.spikes);
  for (let x = left; x < left + tileSize; x++) {
    const edge = Math.max(0, endsLeft ? 5 - (x - left) : 0, endsRight ? x - left - 10 : 0);
    const depth = Math.round(
      2.5 + noise(x / 13, top, grid.seed) * 3 + noise(x / 2.5, top, 1) ** 2 * 5 + edge * 1.2,
    );
    canvas.box(x, top, 1, depth + 2, (_x, y, under) => {
      const down = y - top;
      if (under === transparent) return transparent;
      if (down === 0) return toneOf(moss, 5);
      if (down >= depth) return toneOf(moss, depth + 1 - down);
      return toneOf(moss, 4.4 - (down / depth) * 2.6 + (hash(x, y) - 0.5) * 0.9);
    });
    const blade = Math.floor(hash(x, top) ** 2 * 9 * (noise(x / 17, top, grid.seed + 3) - 0.2));
    if (blade > 0 && !isBare && edge < 4)
      canvas.box(x, top - blade, 1, blade, toneOf(moss, 3 + hash(top, x)));
  }
}

/** Planks lashed to struts. */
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
    const isBraced = grid.hasAt(x - way, top, Cell.solid);
    canvas.line(
      x + way * (isBraced ? 0 : 4),
      top + (isBraced ? 15 : 10),
      x + way * (isBraced ? 11 : 4),
      top + 4,
      toneOf(timber, 1),
      3,
    );
    canvas.line(
      x + way * (isBraced ? 0 : 4),
      top + (isBraced ? 14 : 9),
      x + way * (isBraced ? 10 : 4),
      top + 4,
      toneOf(timber, 2),
    );
  }
  canvas.box(left, top, tileSize, 6, (x, y) => {
    const [along, down] = [wrap(x + top, 21), y - top];
    if (down === 5 || (along === 0 && down > 0)) return toneOf(timber, 0);
    if (down === 2 && (along === 2 || along === 19)) return toneOf(timber, 1);
    return toneOf(timber, down === 0 ? 5 : 4.2 - down * 0.5 - (noise(x / 7, y, 2) > 0.62 ? 1 : 0));
  });
  for (let x = left; x < left + tileSize; x++) {
    const hang = Math.floor((noise(x / 6, top, grid.seed) - 0.55) * 22 * (0.4 + hash(x, top)));
    if (hang > 0) canvas.box(x, top + 3, 1, hang + 2, toneOf(moss, 2 + hash(top, x) * 1.4));
  }
}

function paintWall(canvas: PixelCanvas, grid: TileGrid): void {
  eachStone(canvas, { width: 19, height: 10, jitter: 0.5 }, grid.seed, (each) => {
    canvas.box(each.left, each.top, each.width, each.height, toneOf(wall, 0));
    paintStone(canvas, each, wall, 0.7 + each.variation * 0.9 + noise(each.x / 40, each.y / 40, 8) * 1.3);
  });
}

export const cisternTerrain: TerrainLook = {
  stone,
  wall,
  arch: roundArch,
  buriedDetails: cisternBuriedDetails,
  paintRock,
  paintFloor,
  paintLedge,
  paintWall,
};
