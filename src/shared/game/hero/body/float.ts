import { condition, go } from '#state';
import type { HeroState } from '../body-chart';
import type { HeroCondition } from '../conditions';

export const holdsAnyDirection: HeroCondition = condition(
  'holdsAnyDirection',
  ({ pad }) => pad.direction !== 0 || pad.vertical !== 0,
);

export const float: HeroState = {
  parent: 'Swim',
  when: [[holdsAnyDirection, go('Stroke')]],
};
