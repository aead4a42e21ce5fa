/** Water is the level's water tiles, and whatever its floods cover now. */
import { Cell } from '#level/level';
import { tileSize } from '#shared/units';
import type { Flood } from '../props/flood';
import type { World } from '../world/world';
import { firstTile } from './terrain';

export function floodAt({ registry: { floods } }: World, x: number, y: number): Flood | undefined {
  for (let index = 0; index < floods.length; index++) {
    if ((floods[index] as Flood).covers(x, y)) return floods[index];
  }
  return undefined;
}

export function isWater(world: World, x: number, y: number): boolean {
  return world.terrain.has(Cell.water, x, y) || floodAt(world, x, y) !== undefined;
}

export function isWaterOrRock(world: World, x: number, y: number): boolean {
  return world.terrain.has(Cell.solid, x, y) || isWater(world, x, y);
}

/** How far a point in water lies under the surface. A tile or more stands for any depth. */
export function depthAt(world: World, x: number, y: number): number {
  const underFlood = y - (floodAt(world, x, y)?.top ?? y);
  if (!world.terrain.has(Cell.water, x, y)) return underFlood;
  const tileTop = firstTile(y) * tileSize;
  return Math.max(underFlood, y - tileTop + (isWater(world, x, tileTop - 1) ? tileSize : 0));
}
