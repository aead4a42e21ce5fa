/** Where an object goes, and the properties that make it go somewhere else. */
import type { MapObject } from '#editing/map-content';
import { flood } from '#game/props/flood';
import { surge } from '#game/props/surge';
import type { Point, Rectangle } from '#level/level';
import { middleOf, rectangleAround, stepsBetween } from './geometry';
import { distanceIn, formOf } from './objects';

export interface Path {
  readonly start: Point;
  readonly end: Point;
  /** The object's box at the end. */
  readonly box: Rectangle;
  /** The distances, in pixels and by property, that end the path near a point, in whole steps. */
  distancesTo(point: Point, step: number): Record<string, number>;
}

export function pathOf(object: MapObject): Path | undefined {
  const form = formOf(object);
  if (form === flood) return surfacePath(object);
  if (form === surge) return frontPath(object);
  return form?.fields.travelX && trackPath(object);
}

function travelOf(object: MapObject): Point {
  return { x: distanceIn(object, 'travelX'), y: distanceIn(object, 'travelY') };
}

function shifted({ left, top, width, height }: Rectangle, { x, y }: Point): Rectangle {
  return { left: left + x, top: top + y, width, height };
}

/** The whole object moves. If it circles, its path ends at the top of the circle. */
function trackPath(object: MapObject): Path {
  const start = middleOf(object);
  const radius = distanceIn(object, 'radius');
  const box = shifted(object, radius ? { x: 0, y: -Math.abs(radius) } : travelOf(object));
  return {
    start,
    end: middleOf(box),
    box,
    distancesTo(point, step): Record<string, number> {
      const { x, y } = stepsBetween(start, point, step);
      if (!radius) return { travelX: x, travelY: y };
      return { radius: Math.sign(radius) * Math.round(Math.hypot(x, y) / step) * step };
    },
  };
}

/** Only the top moves, and no lower than the bottom. */
function surfacePath(object: MapObject): Path {
  const { left, top, width, height } = object;
  const start = { x: left + width / 2, y: top };
  const { y } = travelOf(object);
  return {
    start,
    end: { x: start.x, y: top + y },
    box: { left, top: top + y, width, height: Math.max(0, height - y) },
    distancesTo: (point, step) => ({ travelY: Math.min(height, stepsBetween(start, point, step).y) }),
  };
}

/** One edge moves outward: the one that the point is furthest beyond. */
function frontPath(object: MapObject): Path {
  const { width, height } = object;
  const middle = middleOf(object);
  const { x, y } = travelOf(object);
  const start = { x: middle.x + (Math.sign(x) * width) / 2, y: middle.y + (Math.sign(y) * height) / 2 };
  return {
    start,
    end: { x: start.x + x, y: start.y + y },
    box: rectangleAround([object, shifted(object, { x, y })]),
    distancesTo(point, step) {
      const beyond = (offset: number, size: number): number =>
        Math.sign(offset) * Math.max(0, Math.round((Math.abs(offset) - size / 2) / step) * step);
      const [across, down] = [beyond(point.x - middle.x, width), beyond(point.y - middle.y, height)];
      return Math.abs(across) > Math.abs(down)
        ? { travelX: across, travelY: 0 }
        : { travelX: 0, travelY: down };
    },
  };
}
