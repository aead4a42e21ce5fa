import { condition, go } from '../../../../shared/state';
import { tuning } from '../../tuning';
import { actions } from '../actions';
import type { HeroState } from '../body-chart';
import { type HeroCondition, jumpsOutOfWater } from '../conditions';
import { leap } from './jump';

const leftTheWater: HeroCondition = condition('leftTheWater', (hero) => !hero.inWater);

export const swim: HeroState = {
  initial: 'Float',
  enter(hero) {
    hero.vy = Math.min(hero.vy, tuning.fallSpeed) * 0.6;
    hero.liftX = hero.liftY = hero.coyoteTicks = 0;
  },
  when: [[leftTheWater, go('Fall')], [jumpsOutOfWater, go('Jump', leap)], ...actions],
};
