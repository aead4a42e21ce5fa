import { condition, go } from '#state';
import { tuning } from '../../tuning';
import { faceHeldDirection } from '../aim';
import type { HeroCondition } from '../conditions';
import type { HeroState } from '../moves-chart';

const stoppedSkidding: HeroCondition = condition(
  'stoppedSkidding',
  (hero) => hero.vx * hero.input.direction >= 0,
);

export const skid: HeroState = {
  parent: 'Ground',
  enter(hero) {
    faceHeldDirection(hero);
    hero.announce('skid', Math.sign(hero.vx));
  },
  update: (hero) => hero.accelerate(0, tuning.skidBraking),
  when: [[stoppedSkidding, go('Run')]],
};
