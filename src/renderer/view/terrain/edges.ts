import { tileSize } from '#shared/units';
import { type Brush, clear } from '../art/brush';
import { lit, mix, toneOf } from '../art/colour';
import { hash } from '../art/noise';
import type { Colour } from '../art/pixels';
import type { Site } from './site';

const last = tileSize - 1;

/** Cuts the open cells out of painted rock, then chips and outlines the faces that this lays bare. */
export function carve(brush: Brush, site: Site, stone: readonly Colour[]): void {
  const faces: [number, number][] = [];
  site.eachCell(brush, 0, (column, row) => {
    if (!site.isSolid(column, row)) brush.box(column * tileSize, row * tileSize, tileSize, tileSize, clear);
    else if (isFace(site, column, row)) faces.push([column, row]);
  });
  for (const [column, row] of faces) chip(brush, site, column, row);
  for (const [column, row] of faces) outline(brush, site, column, row, stone);
}

/** Whether a solid cell has air on any side. */
export function isFace(site: Site, column: number, row: number): boolean {
  const isBetweenWalls = site.isSolid(column - 1, row) && site.isSolid(column + 1, row);
  return !(isBetweenWalls && site.isSolid(column, row - 1) && site.isSolid(column, row + 1));
}

/** Floors stay true, and walls within two pixels, so that what is drawn is what is stood on. */
function chip(brush: Brush, site: Site, column: number, row: number): void {
  const left = column * tileSize;
  const top = row * tileSize;
  const isFloor = !site.isSolid(column, row - 1);
  const isCeiling = !site.isSolid(column, row + 1);
  for (let along = 0; along < tileSize; along++) {
    if (isCeiling) {
      const bite = Math.floor(hash(Math.floor((left + along) / 11), row, site.seed) ** 2 * 3);
      brush.box(left + along, top + tileSize - bite, 1, bite, clear);
    }
    for (const side of [-1, 1]) {
      if (site.isSolid(column + side, row)) continue;
      const worn = isCeiling ? along - last + 3 + Math.floor(hash(column, row, side) * 4) : 0;
      const nick = Math.floor(hash(column * 2 + side, Math.floor((top + along) / 7), site.seed) ** 2 * 2.4);
      const bite = isFloor && along < 6 ? Number(along === 0) : Math.max(nick, worn);
      brush.box(side < 0 ? left : left + tileSize - bite, top + along, bite, 1, clear);
    }
  }
}

function outline(brush: Brush, site: Site, column: number, row: number, stone: readonly Colour[]): void {
  const isOpen = (x: number, y: number): boolean => {
    const c = Math.floor(x / tileSize);
    const r = Math.floor(y / tileSize);
    return c === column && r === row ? brush.at(x, y) === clear : !site.isSolid(c, r);
  };
  const rim = toneOf(stone, 7);
  brush.box(column * tileSize, row * tileSize, tileSize, tileSize, (x, y, under) => {
    if (under === clear) return clear;
    if (isOpen(x - 1, y) || isOpen(x + 1, y) || isOpen(x, y + 1)) return toneOf(stone, 0);
    if (isOpen(x - 2, y) || isOpen(x + 2, y)) return mix(lit(under, rim, 0.6), rim, 0.4);
    if (isOpen(x, y + 2)) return mix(under, rim, 0.3);
    return isOpen(x - 3, y) || isOpen(x + 3, y) ? lit(under, rim, 0.35) : under;
  });
}
