import { fits } from '../physics/collision';
import { tuning } from '../tuning';
import type { Hero } from './hero';

export function hasHeadroom(hero: Hero): boolean {
  return hero.height === tuning.height || fits(hero.world, hero.x, hero.y, hero.width, tuning.height);
}

/** Takes the height of the topmost state that has one, but never grows into a roof. */
export function fitHitbox(hero: Hero): void {
  const height = hero.moves.topmost('height');
  if (height <= hero.height || fits(hero.world, hero.x, hero.y, hero.width, height)) hero.height = height;
}
