import { both, condition, pop } from '#state';
import { tuning } from '../../tuning';
import { faceHeldDirection } from '../aim';
import { breaksAway, type HeroCondition, raisesGuard } from '../conditions';
import type { Hero } from '../hero';
import type { HeroState } from '../moves-chart';
import { carryOn } from '../steering';
import { enemyToFinish, freshTargets, strikeWithBlade } from '../strike';

const { ticks, firstTick, lastTick, reach } = tuning.slash;

/** How far the arc passes over the hero's head, and under its feet. */
const above = 6;
const below = 2;

const swung: HeroCondition = condition('swung', (hero) => hero.moves.ticksIn('Slash') > lastTick);

/** The finisher finds its mark whichever way the hero was heading or aiming. */
function faceBrokenEnemy(hero: Hero): void {
  const enemy = enemyToFinish(hero);
  if (enemy && enemy.x !== hero.x) hero.facing = enemy.x > hero.x ? 1 : -1;
}

function cut(hero: Hero): void {
  const width = reach + hero.width / 2;
  const x = hero.x + (hero.facing * width) / 2;
  for (const target of freshTargets(hero, x, hero.y + below, width, below + hero.height + above)) {
    strikeWithBlade(hero, target, 'slash', hero.facing);
  }
}

export const slash: HeroState = {
  enter(hero) {
    hero.input.take('fire');
    hero.struck = [];
    faceHeldDirection(hero);
    faceBrokenEnemy(hero);
    hero.announce('slash', hero.facing);
  },
  update(hero) {
    carryOn(hero, tuning.crawlSpeed);
    const tick = hero.moves.ticksIn('Slash');
    if (tick > lastTick) return;
    faceBrokenEnemy(hero);
    if (tick >= firstTick) cut(hero);
  },
  when: [
    [both(swung, breaksAway), pop()],
    [both(swung, raisesGuard), pop()],
  ],
  after: [ticks, pop()],
};
