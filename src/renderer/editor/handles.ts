import type { MapObject } from '#editing/map-content';
import { clamp } from '#game/maths';
import type { Point, Rectangle } from '#level/level';
import { pictureHeight, pictureWidth } from '#shared/units';
import { grown, middleOf, wholeOf } from './geometry';
import { boundsOf, formOf } from './objects';
import { pathOf } from './paths';
import type { Viewport } from './viewport';
import { takesWire } from './wires';
import type { Workspace } from './workspace';

/** Something small to drag. Its place is in the picture, so it is as easy to hit at any zoom. */
export interface Handle extends Point {
  readonly sets: 'size' | 'path' | 'wire' | 'map size';
  /** For a size: the edges that it moves, each axis -1, 0 or 1. */
  readonly side: Point;
}

/** How near the pointer must come, in pixels of the picture. */
const reach = 6;
const noSide = { x: 0, y: 0 };
const sides = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y }))).filter(({ x, y }) => x || y);

function onSide(box: Rectangle, side: Point): Point {
  const { x, y } = middleOf(box);
  return { x: x + (side.x * box.width) / 2, y: y + (side.y * box.height) / 2 };
}

function handlesOfObject(object: MapObject, viewport: Viewport): Handle[] {
  const form = formOf(object);
  const box = grown(viewport.areaInPicture(boundsOf(object)), reach - 1);
  const middle = middleOf(box);
  const handles: Handle[] = [];
  const path = pathOf(object);
  if (path) {
    const isStill = path.start.x === path.end.x && path.start.y === path.end.y;
    // With no path yet it waits at the side, where it is not in the way of a move.
    const end = isStill ? { x: box.left + box.width + 14, y: middle.y } : viewport.toPicture(path.end);
    handles.push({ sets: 'path', ...end, side: noSide });
  }
  if (takesWire(object)) handles.push({ sets: 'wire', x: middle.x, y: box.top - 13, side: noSide });
  if (form?.shape !== 'figure')
    handles.push(...sides.map((side): Handle => ({ sets: 'size', ...onSide(box, side), side })));
  return handles;
}

/** One for each edge, in the middle of as much of it as is in the picture. */
function handlesOfMap({ draft, viewport }: Workspace): Handle[] {
  const box = grown(viewport.areaInPicture(wholeOf(draft.map)), reach + 3);
  const seen = (from: number, size: number, most: number): number =>
    (clamp(from, 0, most) + clamp(from + size, 0, most)) / 2;
  return sides
    .filter(({ x, y }) => !x || !y)
    .map((side) => ({
      sets: 'map size',
      x: side.x ? onSide(box, side).x : seen(box.left, box.width, pictureWidth),
      y: side.y ? onSide(box, side).y : seen(box.top, box.height, pictureHeight),
      side,
    }));
}

export function handlesOf(workspace: Workspace): Handle[] {
  const { only } = workspace.selection;
  return [...(only ? handlesOfObject(only, workspace.viewport) : []), ...handlesOfMap(workspace)];
}

export function handleUnderPointer(workspace: Workspace): Handle | undefined {
  const { x, y } = workspace.pointer;
  return handlesOf(workspace).find(
    (handle) => Math.max(Math.abs(handle.x - x), Math.abs(handle.y - y)) < reach,
  );
}
