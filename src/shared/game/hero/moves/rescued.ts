import type { Point } from '#level/level';
import { type Condition, condition, stay } from '#state';
import { tuning } from '../../tuning';
import type { Hero } from '../hero';
import type { HeroState } from '../moves-chart';
import { isSafeAt } from '../safe-floor';

/** A surge may since have covered the floor, or a door have shut on it. */
export const canBeRescued: Condition<Hero> = condition('canBeRescued', (hero) => {
  const { safeFloor, input } = hero;
  return input.holds('safe-floor') && safeFloor !== null && isSafeAt(hero, safeFloor.x, safeFloor.y);
});

function putBack(hero: Hero): void {
  const { x, y } = hero.safeFloor as Point;
  hero.mercyTicks = tuning.mercyTicks;
  hero.standAt(x, y);
  hero.announce('respawn');
}

/** Out of play for a moment, and then back on the last safe floor with nothing lost. */
export const rescued: HeroState = {
  data: { alive: false },
  enter(hero) {
    hero.vx = hero.vy = hero.driftX = hero.driftY = 0;
    hero.announce('hurt');
  },
  on: { hit: stay(), launch: stay(), die: stay() },
  after: [tuning.rescueTicks, stay(putBack)],
};
