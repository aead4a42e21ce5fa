/** Boxes against the terrain and the solids. Moves are swept, so nothing is too fast for a thin wall. */
import { Cell } from '#level/level';
import { tileSize } from '#shared/units';
import type { CalledEcho } from '../echoes/called-echo';
import type { Entity } from '../entity';
import { type Motion, noFloor, noIds, terrainFloor } from '../motion';
import type { World } from '../world/world';
import type { Body } from './body';
import type { Face } from './face';
import { firstTile, lastTile } from './terrain';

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

/** Whether it is clear of every wall, be that a tile or a prop, but for the one whose id is `except`. */
export function fits(world: World, x: number, y: number, width: number, height: number, except = 0): boolean {
  if (!fitsTerrain(world, x, y, width, height)) return false;
  const left = x - width / 2;
  const right = x + width / 2;
  const top = y - height;
  const { solids } = world.registry;
  for (let index = 0; index < solids.length; index++) {
    const face = solids[index] as Face;
    if (
      face.blocks === 'all' &&
      face.left < right &&
      face.right > left &&
      face.top < y &&
      face.bottom > top &&
      face.id !== except
    )
      return false;
  }
  return true;
}

/** Whether the entity would be clear of every wall if it were shifted. */
export function fitsShifted({ motion }: Entity, dx: number, dy: number): boolean {
  return fits(motion.world, motion.x + dx, motion.y + dy, motion.width, motion.height, motion.id);
}

/** Moves sideways until something is in the way. Returns whether it went the whole distance. */
export function moveX(motion: Motion, distance: number): boolean {
  const { world, x, y, width, height } = motion;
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
    const face = solids[index] as Face;
    if (face.blocks !== 'all' || face.top >= y || face.bottom <= top || face.id === motion.id) continue;
    const gap = step > 0 ? face.left - edge : edge - face.right;
    if (gap >= 0 && gap < room) room = gap;
  }
  motion.x = x + room * step;
  return room === Math.abs(distance);
}

/** Moves up or down until something is in the way. One-way floors stop only what comes down on them. */
export function moveY(motion: Motion<Body>, distance: number): boolean {
  const { world, x, y, width, height } = motion;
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
    const face = solids[index] as Face;
    if (face.blocks === 'none' || (face.blocks === 'top' && step < 0)) continue;
    if (face.left >= right || face.right <= left || face.id === motion.id) continue;
    const gap = step > 0 ? face.top - edge : edge - face.bottom;
    if (gap >= 0 && gap < room && !motion.droppingThrough.includes(face.id)) room = gap;
  }
  if (step > 0 && world.registry.called.length > 0)
    room = Math.min(room, (echoBelow(motion.owner)?.top ?? y + room) - y);
  motion.y = y + room * step;
  return room === Math.abs(distance);
}

export function floorUnder({ world, owner, x, y, width, droppingThrough }: Motion<Body>): number {
  const floor = floorAt(world, x - width / 2, x + width / 2, y, droppingThrough);
  const echo = floor === noFloor && world.registry.called.length > 0 ? echoBelow(owner) : undefined;
  return echo?.top === y ? echo.id : floor;
}

/** The highest called echo that would catch a body if it fell. */
function echoBelow(body: Body): Entity | undefined {
  const { called } = body.world.registry;
  let highest: Entity | undefined;
  for (let index = 0; index < called.length && body.standsOnEchoes; index++) {
    const echo = called[index] as CalledEcho;
    const isBelow = echo.top >= body.y && echo.left < body.right && echo.right > body.left;
    if (isBelow && echo.isLedge && !(highest && highest.top <= echo.top)) highest = echo;
  }
  return highest;
}

/** What holds up feet that span `left` to `right`: a solid's id, `terrainFloor` or `noFloor`. */
export function floorAt(world: World, left: number, right: number, y: number, except = noIds): number {
  const row = firstTile(y);
  if (row * tileSize === y && world.terrain.any(floorCells, firstTile(left), row, lastTile(right), row))
    return terrainFloor;
  const { solids } = world.registry;
  for (let index = 0; index < solids.length; index++) {
    const face = solids[index] as Face;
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
