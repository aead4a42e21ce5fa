import { tileSize } from '#shared/units';
import { cellAt, footOf, type Grid } from './geometry';
import { Cell } from './level';
import type { LocatedObject } from './read-objects';

/** Any deeper in the floor than this, and a figure was not meant to stand on it. */
const deepestSlip = tileSize / 2;

/** Lifts each figure that was placed by eye, a few pixels into the floor. Left there, it would sink through. */
export function standFigures(objects: readonly LocatedObject[], grid: Grid): LocatedObject[] {
  return objects.map(({ object, form, where }) => {
    const { x, y } = footOf(object);
    const row = Math.floor(y / tileSize);
    const floor = row * tileSize;
    const inFloor = cellAt(grid, Math.floor(x / tileSize), row) & (Cell.solid | Cell.oneWay);
    const slipped = form.shape === 'figure' && inFloor && y - floor < deepestSlip;
    return { object: slipped ? { ...object, top: floor - object.height } : object, form, where };
  });
}
