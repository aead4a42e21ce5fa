import { condition, go } from '#state';
import { tuning } from '../../tuning';
import { faceHeldDirection } from '../aim';
import type { HeroState } from '../body-chart';
import type { HeroCondition } from '../conditions';

/** From a standstill, a direction against the facing first turns the hero on the spot. */
const setsOff: HeroCondition = condition('holdsDirection', ({ pad, vx, facing, turnTicks }) => {
  if (pad.direction === 0) return false;
  return vx !== 0 || pad.aim !== null || (pad.direction === facing && turnTicks === 0);
});

export const idle: HeroState = {
  parent: 'Ground',
  update(hero) {
    hero.accelerate(0, tuning.acceleration);
    const { facing } = hero;
    faceHeldDirection(hero);
    if (hero.facing !== facing) hero.turnTicks = tuning.turnTicks;
  },
  when: [[setsOff, go('Walk')]],
};
