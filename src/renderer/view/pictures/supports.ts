import type { SceneryObject } from '#game/world/scenery';
import { tileSize } from '#shared/units';
import { overlaps } from '../art/areas';
import { toneOf } from '../art/colour';
import { PixelCanvas, transparent } from '../art/pixel-canvas';
import type { Area } from '../painter';
import type { TileGrid } from '../terrain/tile-grid';
import type { Setting } from '../zones/setting';
import { pictures } from './all';

/** How far a support runs to meet rock, in pixels. */
export const supportReach = 20 * tileSize;
const postWidth = 12;
const postSpacing = 9 * tileSize;
/** How far the wall behind a picture stands out to each side of it. */
const margin = 8;

/** The height at which rock begins, above or below a pixel, or that of the end of a support's reach. */
function rockFrom(grid: TileGrid, x: number, y: number, way: 1 | -1): number {
  let reached = y;
  while (
    Math.abs(reached - y) < supportReach - tileSize &&
    !grid.isSolid(Math.floor(x / tileSize), Math.floor(reached / tileSize))
  )
    reached += way * tileSize;
  return (Math.floor(reached / tileSize) + (way > 0 ? 1 : 0)) * tileSize;
}

/**
 * The wall that keeps a piece of scenery from floating before the backdrop: a strip from ceiling to floor behind
 * what is mounted on a wall, and posts under a motif that is one.
 */
export function supportsOf(object: SceneryObject, grid: TileGrid): Area[] {
  const picture = pictures[object.picture];
  const [left, width] = [Math.round(object.left), Math.round(object.width)];
  const bottom = Math.round(object.top + object.height);
  if (picture.isMounted) {
    const top = rockFrom(grid, left + width / 2, object.top, -1);
    const height = rockFrom(grid, left + width / 2, bottom, 1) - top;
    return [{ left: left - margin, top, width: width + margin * 2, height }];
  }
  if (picture.layer !== 'wallMotif') return [];
  const spans = Math.max(1, Math.round(width / postSpacing));
  return Array.from({ length: spans + 1 }, (_, post) => {
    const x = left + Math.round(((width - postWidth) * post) / spans);
    return {
      left: x,
      top: bottom,
      width: postWidth,
      height: rockFrom(grid, x + postWidth / 2, bottom, 1) - bottom,
    };
  });
}

/** Paints supports wherever the backdrop would show. */
export function paintSupports(
  canvas: PixelCanvas,
  supports: readonly Area[],
  grid: TileGrid,
  { look, grade }: Setting,
): void {
  const near = supports.filter((support) => overlaps(support, canvas));
  if (near.length === 0) return;
  const wall = new PixelCanvas(canvas.left, canvas.top, canvas.width, canvas.height);
  look.terrain.paintWall(wall, grid);
  for (const { left, top, width, height } of near) {
    [0, 4, 3, 1].forEach((tone, inset) => {
      wall.box(left + inset, top, 1, height, toneOf(look.terrain.wall, tone));
      wall.box(left + width - 1 - inset, top, 1, height, toneOf(look.terrain.wall, tone / 2));
    });
  }
  grade.applyTo(wall);
  for (const { left, top, width, height } of near)
    canvas.box(left, top, width, height, (x, y, under) => (under === transparent ? wall.at(x, y) : under));
}
