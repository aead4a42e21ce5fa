import { type SceneryObject, sceneryForm } from '#game/world/scenery';
import type { Level } from '#level/level';
import { overlaps } from '../art/areas';
import { mix } from '../art/colour';
import { hole, PixelCanvas } from '../art/pixel-canvas';
import type { Area, Painter } from '../painter';
import type { DecorationKind, Lamp } from '../terrain/decorations';
import type { TileGrid } from '../terrain/tile-grid';
import type { Setting, Settings } from '../zones/setting';
import { pictures } from './all';
import { Easel, lampReach, type Painting, paintingOn } from './easel';
import { paintFitted } from './fitted';
import { type FillingPicture, layers } from './picture';
import { paintSupports, supportReach, supportsOf } from './supports';

const sorted = new WeakMap<Level['objects'], readonly SceneryObject[]>();

/** The scenery objects within `margin` of an area, back to front. */
export function sceneryNear({ objects }: Level, area: Area, margin = 0): SceneryObject[] {
  const depthOf = ({ picture }: SceneryObject): number => layers.indexOf(pictures[picture].layer);
  const all =
    sorted.get(objects) ??
    objects
      .filter(sceneryForm.owns)
      .sort((a, b) => depthOf(a) - depthOf(b) || b.width * b.height - a.width * a.height);
  sorted.set(objects, all);
  return all.filter((object) => overlaps(object, area, margin));
}

/** Whether a random decoration may stand on a piece of scenery. Lamps still light a wall that a motif covers. */
export function admits({ picture }: SceneryObject, kind: DecorationKind): boolean {
  const { layer } = pictures[picture];
  if (picture === 'wall') return true;
  if (picture === 'opening' || layer === 'hangingMotif') return kind.minWallHeight === undefined;
  return layer === 'wallMotif' && kind.on === 'ceiling' && kind.lamp !== undefined;
}

/** A fitted picture's painting, and the pixel of the world at its origin. */
function fittedOf(
  object: SceneryObject,
  setting: Setting,
): (Painting & { x: number; y: number }) | undefined {
  const picture = pictures[object.picture];
  if (!('size' in picture)) return undefined;
  return {
    ...paintFitted(picture, object, setting.materials, `${object.picture} ${setting.key}`),
    x: Math.round(object.left + object.width / 2),
    y: Math.round(object.top + object.height),
  };
}

/** More than a level is likely to have, and few enough to keep loading short. */
const mostPrepared = 16;

/** A landmark can take a whole frame to paint, so they are painted while the level loads. */
export function prepareLandmarks({ objects }: Level, settings: Settings): void {
  const landmarks = objects
    .filter(sceneryForm.owns)
    .filter(({ picture }) => pictures[picture].layer === 'landmark');
  for (const object of landmarks.slice(0, mostPrepared)) fittedOf(object, settings.at(object));
}

/** All that can change how scenery looks in an area, with its lamps and supports. */
export function sceneryAround(grid: TileGrid, area: Area): { objects: SceneryObject[]; supports: Area[] } {
  const supports = sceneryNear(grid.level, area, supportReach).flatMap((object) => supportsOf(object, grid));
  return {
    objects: sceneryNear(grid.level, area, lampReach),
    supports: supports.filter((support) => overlaps(support, area)),
  };
}

/** Paints the still parts of all the scenery that a canvas covers. */
export function paintScenery(canvas: PixelCanvas, grid: TileGrid, setting: Setting): void {
  const paint = (object: SceneryObject): void => {
    const picture = pictures[object.picture];
    if (!('size' in picture)) paintFilling(canvas, picture, object, grid, setting);
    const fitted = fittedOf(object, setting);
    if (fitted) canvas.paste(fitted.canvas, fitted.x, fitted.y);
  };
  const objects = sceneryNear(grid.level, canvas);
  const isWall = ({ picture }: SceneryObject): boolean => pictures[picture].layer === 'wall';
  objects.filter(isWall).forEach(paint);
  paintSupports(canvas, sceneryAround(grid, canvas).supports, grid, setting);
  objects.filter((object) => !isWall(object)).forEach(paint);
}

function paintFilling(
  canvas: PixelCanvas,
  picture: FillingPicture,
  area: Area,
  grid: TileGrid,
  setting: Setting,
): void {
  const [x, y] = [Math.round(area.left), Math.round(area.top)];
  const size = { width: Math.round(area.width), height: Math.round(area.height) };
  const [left, top] = [Math.max(x, canvas.left), Math.max(y, canvas.top)];
  const width = Math.min(x + size.width, canvas.left + canvas.width) - left;
  const height = Math.min(y + size.height, canvas.top + canvas.height) - top;
  if (width <= 0 || height <= 0) return;
  const part = new PixelCanvas(left, top, width, height);
  if (picture.backWall === 'removed') part.fill(hole);
  if (picture.backWall === 'built') {
    setting.look.terrain.paintWall(part, grid);
    setting.grade.applyTo(part);
  }
  picture.fill?.(new Easel(paintingOn(part), 1, [x, y]), setting.distantMaterials, size);
  canvas.paste(part);
}

/** The lamps of scenery that could light an area. */
export function sceneryLamps(level: Level, area: Area, setting: Setting): Lamp[] {
  const dimming = Math.min(1, setting.look.scenery.haze * 2.5);
  return sceneryNear(level, area, lampReach).flatMap((object) => {
    const fitted = fittedOf(object, setting);
    return (
      fitted?.lamps.map((lamp) => ({
        ...lamp,
        colour: mix(lamp.colour, 0, dimming),
        x: fitted.x + lamp.x,
        y: fitted.y + lamp.y,
      })) ?? []
    );
  });
}

export function hasMovingParts(object: SceneryObject, setting: Setting): boolean {
  return (fittedOf(object, setting)?.parts.length ?? 0) > 0;
}

export function drawMovingParts(
  painter: Painter,
  object: SceneryObject,
  setting: Setting,
  seconds: number,
): void {
  const fitted = fittedOf(object, setting);
  if (!fitted) return;
  for (const { sprite, x, y, scale, movement } of fitted.parts) {
    const pose = movement(seconds);
    painter.sprite(sprite, fitted.x + x + (pose.x ?? 0) * scale, fitted.y + y + (pose.y ?? 0) * scale, pose);
  }
}
