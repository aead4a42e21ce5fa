import { condition, go, not } from '#state';
import { actions } from '../actions';
import { canStand, enteredWater, type HeroCondition, jumps } from '../conditions';
import type { HeroState } from '../moves-chart';
import { leap } from './jump';

const leftTheFloor: HeroCondition = condition('leftTheFloor', (hero) => !hero.onFloor);

export const ground: HeroState = {
  initial: 'Idle',
  when: [
    [enteredWater, go('Swim')],
    [leftTheFloor, go('Fall')],
    [not(canStand), go('Crouch')],
    [jumps, go('Jump', leap)],
    ...actions,
  ],
};
