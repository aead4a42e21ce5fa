import { cellAt, footOf } from '#level/geometry';
import { Cell, type Level, type Point } from '#level/level';
import { rampOf } from '#level/zones';
import { tileSize } from '#shared/units';
import { Brush } from '#view/art/brush';
import { mix } from '#view/art/colour';
import { band } from '#view/art/noise';
import type { Pixels } from '#view/art/pixels';

/** How many of the map's pixels stand for a tile. */
const cellSize = 2;

const onMap = (pixels: number): number => Math.round((pixels / tileSize) * cellSize);

/** The top left of the view that has the most in it, which is the one that tells the level from others. */
function busiestView(level: Level, places: readonly Point[], width: number, height: number): Point {
  const inside = (wanted: number, shown: number, cells: number): number =>
    Math.round(Math.max(0, Math.min(cells * cellSize - shown, wanted)));
  // A level may hold thousands of objects, and a few dozen views are choice enough.
  const stride = Math.ceil(places.length / 50);
  const views = places
    .filter((_, index) => index % stride === 0)
    .map((place) => {
      const x = inside(place.x - width / 2, width, level.columns);
      const y = inside(place.y - height * 0.75, height, level.rows);
      const seen = places.filter(
        (other) => other.x > x && other.x < x + width && other.y > y && other.y < y + height,
      );
      return { x, y, count: seen.length };
    });
  return views.reduce((best, view) => (view.count > best.count ? view : best));
}

/** A stretch of a level, seen from far away. It gives no cog away. */
export function paintLevelMap(level: Level, width: number, height: number): Pixels {
  const ramp = rampOf(level.zone);
  const places = level.objects
    .filter(({ type }) => type !== 'waypoint' && type !== 'cog')
    .map(footOf)
    .map(({ x, y }) => ({ x: onMap(x), y: onMap(y) }));
  const corner = busiestView(level, places, width, height);
  const brush = new Brush(corner.x, corner.y, width, height);
  const cell = (x: number, y: number): number =>
    cellAt(level, Math.floor(x / cellSize), Math.floor(y / cellSize));
  brush.wash((x, y) => {
    const here = cell(x, y);
    if (y >= level.rows * cellSize) return ramp[0];
    if (here & Cell.solid) return cell(x, y - 1) & Cell.solid ? ramp[0] : ramp[4];
    if (here & Cell.oneWay && y % cellSize === 0) return ramp[4];
    if (here & Cell.spikes && y % cellSize >= x % 2) return ramp[5];
    if (here & Cell.water) return mix(ramp[3], ramp[4], cell(x, y - 1) ? 0.2 : 1);
    return mix(ramp[1], ramp[3], Math.min(1, (1 + band(((y - corner.y) / height) * 4, x, y)) / 6));
  });
  for (const { x, y } of places) brush.box(x, y - 2, 1, 2, ramp[5]);
  return brush.toSprite().pixels;
}
