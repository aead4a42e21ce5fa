import { type Condition, condition, pop, reenter } from '#state';
import type { Hit } from '../../combat/hit';
import { tuning } from '../../tuning';
import { breaksAway } from '../conditions';
import type { Hero } from '../hero';
import type { HeroState } from '../moves-chart';
import { carryOn } from '../steering';

export const meetsGuard: Condition<Hero, Hit> = condition(
  'meetsGuard',
  (hero, hit) => !hit.blow.unblockable && hit.direction * hero.facing <= 0,
);

export function turnAside(hero: Hero, hit: Hit): void {
  hit.outcome = 'parried';
  hero.parryWindow = tuning.parryWindow;
  hero.mashTicks = 0;
  hero.world.hitStop(tuning.parryStop);
  hero.announce('parry', hero.facing);
}

export const parry: HeroState = {
  update: (hero) => carryOn(hero, 0),
  when: [[breaksAway, pop()]],
  on: { hit: [[meetsGuard, reenter('Parry', turnAside)]] },
  after: [tuning.parryTicks, pop()],
};
