import { both, condition, go, reenter } from '#state';
import { type HeroCondition, jumps, kicksOffWall } from '../conditions';
import type { HeroState } from '../moves-chart';
import { steerInAir } from '../steering';
import { pressesIntoWall } from '../walls';
import { kickOff, leap } from './jump';

const jumpsLate: HeroCondition = condition(
  'pressed jump in coyote time',
  (hero) => !hero.onFloor && !hero.inWater && jumps.test(hero, undefined),
);

const rising: HeroCondition = condition('rising', (hero) => hero.vy < 0);

export const clingsToWall: HeroCondition = condition(
  'clingsToWall',
  (hero) => hero.vy > 0 && !hero.onFloor && pressesIntoWall(hero),
);

export const fall: HeroState = {
  parent: 'Air',
  update: steerInAir,
  when: [
    [jumpsLate, go('Jump', leap)],
    // Letting go cuts a Jump short, so a kick out of a spring's throw stays a Fall, and loses no height.
    [both(rising, kicksOffWall), reenter('Fall', kickOff)],
    [clingsToWall, go('WallSlide')],
  ],
};
