import { condition, go } from '#state';
import { tuning } from '../../tuning';
import { actions } from '../actions';
import { type HeroCondition, jumpsOutOfWater } from '../conditions';
import type { HeroState } from '../moves-chart';
import { leap } from './jump';

/** The share of a fall's speed that is left after the splash. */
const plunge = 0.6;

const leftTheWater: HeroCondition = condition('leftTheWater', (hero) => !hero.inWater);

export const swim: HeroState = {
  initial: 'Float',
  enter(hero) {
    hero.vy = Math.min(hero.vy, tuning.fallSpeed) * plunge;
    hero.liftX = hero.liftY = hero.coyoteTicks = 0;
  },
  when: [[leftTheWater, go('Fall')], [jumpsOutOfWater, go('Jump', leap)], ...actions],
};
