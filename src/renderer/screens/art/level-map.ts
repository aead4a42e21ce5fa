import { cellAt, footOf } from '#level/geometry';
import { Cell, type Level, type Point } from '#level/level';
import { rampOf } from '#level/zones';
import { tileSize } from '#shared/units';
import { mix } from '#view/art/colour';
import { dither } from '#view/art/noise';
import { PixelCanvas } from '#view/art/pixel-canvas';
import type { Pixels } from '#view/art/pixels';

/** How many of the map's pixels stand for a tile. */
const cellSize = 2;

const onMap = (pixels: number): number => Math.round((pixels / tileSize) * cellSize);

/** The top left of the view that holds the most objects, which best tells this level from others. */
function busiestView(level: Level, positions: readonly Point[], width: number, height: number): Point {
  const inside = (wanted: number, shown: number, cells: number): number => {
    const spare = cells * cellSize - shown;
    return Math.round(spare < 0 ? spare / 2 : Math.max(0, Math.min(spare, wanted)));
  };
  // A level may hold thousands of objects, and a few dozen views are choice enough.
  const stride = Math.ceil(positions.length / 50);
  const views = positions
    .filter((_, index) => index % stride === 0)
    .map((position) => {
      const x = inside(position.x - width / 2, width, level.columns);
      const y = inside(position.y - height * 0.75, height, level.rows);
      const seen = positions.filter(
        (other) => other.x > x && other.x < x + width && other.y > y && other.y < y + height,
      );
      return { x, y, count: seen.length };
    });
  return views.reduce((best, view) => (view.count > best.count ? view : best));
}

/** A thumbnail map of part of a level. Cogs are left out, because they are secrets. */
export function paintLevelMap(level: Level, width: number, height: number): Pixels {
  const ramp = rampOf(level.zone);
  const positions = level.objects
    .filter(({ type }) => !['waypoint', 'puzzle', 'cog'].includes(type))
    .map(footOf)
    .map(({ x, y }) => ({ x: onMap(x), y: onMap(y) }));
  const corner = busiestView(level, positions, width, height);
  const canvas = new PixelCanvas(corner.x, corner.y, width, height);
  const cell = (x: number, y: number): number =>
    cellAt(level, Math.floor(x / cellSize), Math.floor(y / cellSize));
  canvas.fill((x, y) => {
    const here = cell(x, y);
    if (y >= level.rows * cellSize) return ramp[0];
    if (here & Cell.solid) return cell(x, y - 1) & Cell.solid ? ramp[0] : ramp[4];
    if (here & Cell.oneWay && y % cellSize === 0) return ramp[4];
    if (here & Cell.spikes && y % cellSize >= x % 2) return ramp[5];
    if (here & Cell.water) return mix(ramp[3], ramp[4], cell(x, y - 1) ? 0.2 : 1);
    return mix(ramp[1], ramp[3], Math.min(1, (1 + dither(((y - corner.y) / height) * 4, x, y)) / 6));
  });
  for (const { x, y } of positions) canvas.box(x, y - 2, 1, 2, ramp[5]);
  return canvas.toSprite().pixels;
}
