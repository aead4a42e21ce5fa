import { condition, go, reenter } from '#state';
import { actions } from '../actions';
import type { HeroState } from '../body-chart';
import { enteredWater, type HeroCondition, kicksOffWall } from '../conditions';
import { kickOff } from './jump';

const landed: HeroCondition = condition('landed', (hero) => hero.onFloor);

const plunges: HeroCondition = condition(
  'pressed fire, holding down',
  ({ pad }) => pad.fire > 0 && pad.vertical > 0,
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
