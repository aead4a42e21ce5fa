/** Where the `safe-floor` assist puts a hero back, in place of a death by a hazard. */
import { Cell } from '#level/level';
import { tileSize } from '#shared/units';
import { terrainFloor } from '../motion';
import { fits } from '../physics/collision';
import { firstTile } from '../physics/terrain';
import { tuning } from '../tuning';
import type { Hero } from './hero';

/** Notes the middle of the tile underfoot, if that is safe. Only terrain will do, since a prop may move or go. */
export function noteSafeFloor(hero: Hero): void {
  if (hero.floor !== terrainFloor || !hero.alive) return;
  const { y, world } = hero;
  const x = (firstTile(hero.x) + 0.5) * tileSize;
  if (world.terrain.has(Cell.solid | Cell.oneWay, x, y) && isSafeAt(hero, x, y)) hero.safeFloor = { x, y };
}

/** Whether the hero could stand there now, and do nothing. */
export function isSafeAt({ world, width }: Hero, x: number, y: number): boolean {
  const height = tuning.lowHeight;
  return (
    fits(world, x, y, width, height) &&
    !world.terrain.pricks(x - width / 2, y - tuning.height, x + width / 2, y) &&
    !world.registry.props.some((prop) => prop.endangers?.({ x, y, width, height: tuning.height }))
  );
}
