import { fitsShifted } from '../physics/collision';
import { tuning } from '../tuning';
import type { Hero } from './hero';

export function pressesIntoWall(hero: Hero): boolean {
  const { direction } = hero.input;
  return direction !== 0 && !fitsShifted(hero, direction, 0);
}

/** The side on which a wall is near enough to kick off: -1, 1, or 0 for neither. */
export function wallInReach(hero: Hero): number {
  const first = hero.input.direction || hero.facing;
  // The margin makes a wall at exactly that distance count.
  const reach = tuning.kickReach + 0.5;
  if (!fitsShifted(hero, first * reach, 0)) return first;
  return fitsShifted(hero, -first * reach, 0) ? 0 : -first;
}
