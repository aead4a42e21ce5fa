import { condition, go } from '#state';
import type { HeroState } from '../body-chart';
import { type HeroCondition, jumps } from '../conditions';
import { steerInAir } from '../steering';
import { pressesIntoWall } from '../walls';
import { leap } from './jump';

const jumpsLate: HeroCondition = condition(
  'pressed jump in coyote time',
  (hero) => !hero.onFloor && !hero.inWater && jumps.test(hero, undefined),
);

export const clingsToWall: HeroCondition = condition(
  'clingsToWall',
  (hero) => hero.vy > 0 && !hero.onFloor && pressesIntoWall(hero),
);

export const fall: HeroState = {
  parent: 'Air',
  update: steerInAir,
  when: [
    [jumpsLate, go('Jump', leap)],
    [clingsToWall, go('WallSlide')],
  ],
};
