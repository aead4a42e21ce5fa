import { condition, go } from '#state';
import { tuning } from '../../tuning';
import { faceHeldDirection } from '../aim';
import type { HeroCondition } from '../conditions';
import type { HeroState } from '../moves-chart';

/** From a standstill, a direction against the facing first turns the hero on the spot. */
const setsOff: HeroCondition = condition('holdsDirection', ({ input, vx, facing, turnTicks }) => {
  if (input.direction === 0) return false;
  return vx !== 0 || input.aim !== null || (input.direction === facing && turnTicks === 0);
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
