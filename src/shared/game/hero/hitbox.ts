import { fits } from '../physics/collision';
import { tuning } from '../tuning';
import type { HeroState } from './body-chart';
import type { Hero } from './hero';

export function hasHeadroom(hero: Hero): boolean {
  return hero.height === tuning.height || fits(hero.world, hero.x, hero.y, hero.width, tuning.height);
}

/** Takes the height of the topmost state that has one, but never grows into a roof. */
export function fitHitbox(hero: Hero): void {
  let height: number | undefined;
  for (let frame = hero.body.depth - 1; frame >= 0 && height === undefined; frame--) {
    height = (hero.body.leafAt(frame).definition as HeroState).height;
  }
  height ??= tuning.height;
  if (height <= hero.height || fits(hero.world, hero.x, hero.y, hero.width, height)) hero.height = height;
}
