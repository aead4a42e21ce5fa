import { both, condition, pop } from '#state';
import { deliver } from '../../combat/hit';
import { tuning } from '../../tuning';
import { faceHeldDirection } from '../aim';
import { breaksAway, type HeroCondition, raisesGuard } from '../conditions';
import type { Hero } from '../hero';
import type { HeroState } from '../moves-chart';
import { carryOn } from '../steering';
import { freshTargets } from '../strike';

const { ticks, firstTick, lastTick, reach } = tuning.slash;

/** How far the arc passes over the hero's head, and under its feet. */
const above = 6;
const below = 2;

const swung: HeroCondition = condition('swung', (hero) => hero.moves.ticksIn('Slash') > lastTick);

function cut(hero: Hero): void {
  const width = reach + hero.width / 2;
  const x = hero.x + (hero.facing * width) / 2;
  for (const target of freshTargets(hero, x, hero.y + below, width, below + hero.height + above)) {
    deliver(target, 'slash', tuning.slash, hero.facing);
  }
}

export const slash: HeroState = {
  enter(hero) {
    hero.input.take('fire');
    hero.struck = [];
    faceHeldDirection(hero);
    hero.announce('slash', hero.facing);
  },
  update(hero) {
    carryOn(hero, tuning.crawlSpeed);
    const tick = hero.moves.ticksIn('Slash');
    if (tick >= firstTick && tick <= lastTick) cut(hero);
  },
  when: [
    [both(swung, breaksAway), pop()],
    [both(swung, raisesGuard), pop()],
  ],
  after: [ticks, pop()],
};
