import { condition, go } from '#state';
import type { HeroCondition } from '../conditions';
import type { HeroState } from '../moves-chart';

export const holdsAnyDirection: HeroCondition = condition(
  'holdsAnyDirection',
  ({ input }) => input.direction !== 0 || input.vertical !== 0,
);

export const float: HeroState = {
  parent: 'Swim',
  when: [[holdsAnyDirection, go('Stroke')]],
};
