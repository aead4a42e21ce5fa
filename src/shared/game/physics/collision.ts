/** Boxes against the terrain and the solids. Moves are swept, so nothing is too fast for a thin wall. */
import { Cell } from '#level/level';
import { tileSize } from '#shared/units';
import type { Entity } from '../entity';
import type { Solid } from '../props/solid';
import type { World } from '../world/world';
import type { Body } from './body';
import { firstTile, lastTile } from './terrain';

export const noFloor = -1;
export const terrainFloor = 0;

const noIds: readonly number[] = [];
const floorCells = Cell.solid | Cell.oneWay;

/** Whether a box with its feet at `x`, `y` is clear of the solid tiles. */
export function fitsTerrain(
  { terrain }: World,
  x: number,
  y: number,
  width: number,
  height: number,
): boolean {
  const top = firstTile(y - height);
  return !terrain.any(Cell.solid, firstTile(x - width / 2), top, lastTile(x + width / 2), lastTile(y));
}

/** Whether it is clear of every wall, be that a tile or a prop. */
export function fits(world: World, x: number, y: number, width: number, height: number): boolean {
  if (!fitsTerrain(world, x, y, width, height)) return false;
  const left = x - width / 2;
  const right = x + width / 2;
  const top = y - height;
  const { solids } = world.registry;
  for (let index = 0; index < solids.length; index++) {
    const { face } = solids[index] as Solid;
    if (face.blocks === 'all' && face.left < right && face.right > left && face.top < y && face.bottom > top)
      return false;
  }
  return true;
}

/** Whether the entity would be clear of every wall if it were shifted. */
export function fitsShifted({ world, x, y, width, height }: Entity, dx: number, dy: number): boolean {
  return fits(world, x + dx, y + dy, width, height);
}

/** Moves sideways until something is in the way. Returns whether it went the whole distance. */
export function moveX(mover: Entity, distance: number): boolean {
  const { world, x, y, width, height } = mover;
  const step = distance > 0 ? 1 : -1;
  const edge = x + (step * width) / 2;
  const top = y - height;
  let room = Math.abs(distance);
  for (let column = (step > 0 ? lastTile(edge) : firstTile(edge)) + step; ; column += step) {
    const gap = ((step > 0 ? column : column + 1) * tileSize - edge) * step;
    if (gap >= room) break;
    if (world.terrain.any(Cell.solid, column, firstTile(top), column, lastTile(y))) room = gap;
  }
  const { solids } = world.registry;
  for (let index = 0; index < solids.length; index++) {
    const { face } = solids[index] as Solid;
    if (face.blocks !== 'all' || face.top >= y || face.bottom <= top) continue;
    const gap = step > 0 ? face.left - edge : edge - face.right;
    if (gap >= 0 && gap < room) room = gap;
  }
  mover.x = x + room * step;
  return room === Math.abs(distance);
}

/** Moves up or down until something is in the way. One-way floors stop only what comes down on them. */
export function moveY(mover: Body, distance: number): boolean {
  const { world, x, y, width, height } = mover;
  const step = distance > 0 ? 1 : -1;
  const edge = step > 0 ? y : y - height;
  const left = x - width / 2;
  const right = x + width / 2;
  let room = Math.abs(distance);
  for (let row = (step > 0 ? lastTile(edge) : firstTile(edge)) + step; ; row += step) {
    const gap = ((step > 0 ? row : row + 1) * tileSize - edge) * step;
    if (gap >= room) break;
    if (world.terrain.any(step > 0 ? floorCells : Cell.solid, firstTile(left), row, lastTile(right), row))
      room = gap;
  }
  const { solids } = world.registry;
  // Whatever stands on the terrain has no room left, and need look no further.
  for (let index = 0; index < solids.length && room > 0; index++) {
    const { face } = solids[index] as Solid;
    if (face.blocks === 'none' || (face.blocks === 'top' && step < 0)) continue;
    if (face.left >= right || face.right <= left) continue;
    const gap = step > 0 ? face.top - edge : edge - face.bottom;
    if (gap >= 0 && gap < room && !mover.droppingThrough.includes(face.id)) room = gap;
  }
  mover.y = y + room * step;
  return room === Math.abs(distance);
}

export function floorUnder({ world, x, y, width, droppingThrough }: Body): number {
  return floorAt(world, x - width / 2, x + width / 2, y, droppingThrough);
}

/** What holds up feet that span `left` to `right`: a solid's id, `terrainFloor` or `noFloor`. */
export function floorAt(world: World, left: number, right: number, y: number, except = noIds): number {
  const row = firstTile(y);
  if (row * tileSize === y && world.terrain.any(floorCells, firstTile(left), row, lastTile(right), row))
    return terrainFloor;
  const { solids } = world.registry;
  for (let index = 0; index < solids.length; index++) {
    const { face } = solids[index] as Solid;
    if (face.blocks === 'none' || face.top !== y || face.left >= right || face.right <= left) continue;
    if (!except.includes(face.id)) return face.id;
  }
  return noFloor;
}

/** Shifts the entity sideways, by up to `reach`, to the nearest place where it has room to go `dy` further. */
export function nudgeSideways(entity: Entity, reach: number, dy: number): boolean {
  for (let shift = 1; shift <= reach; shift++) {
    for (let side = -1; side <= 1; side += 2) {
      if (!fitsShifted(entity, shift * side, dy) || !fitsShifted(entity, shift * side, 0)) continue;
      entity.x += shift * side;
      return true;
    }
  }
  return false;
}
