import { condition, go } from '#state';
import { tuning } from '../../tuning';
import { faceHeldDirection } from '../aim';
import type { HeroState } from '../body-chart';
import type { HeroCondition } from '../conditions';

const stoppedSkidding: HeroCondition = condition(
  'stoppedSkidding',
  (hero) => hero.vx * hero.pad.direction >= 0,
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
