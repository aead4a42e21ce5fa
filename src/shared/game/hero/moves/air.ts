import { condition, go, reenter } from '#state';
import { actions } from '../actions';
import { enteredWater, type HeroCondition, kicksOffWall } from '../conditions';
import type { HeroState } from '../moves-chart';
import { kickOff } from './jump';

const landed: HeroCondition = condition('landed', (hero) => hero.onFloor);

const plunges: HeroCondition = condition(
  'pressed fire, holding down',
  ({ input }) => input.fire > 0 && input.vertical > 0,
);

export const air: HeroState = {
  initial: 'Fall',
  when: [
    [enteredWater, go('Swim')],
    [landed, go('Ground')],
    [kicksOffWall, reenter('Jump', kickOff)],
    [plunges, go('Dive')],
    ...actions,
  ],
};
