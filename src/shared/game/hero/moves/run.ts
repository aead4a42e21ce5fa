import { condition, go } from '#state';
import { tuning } from '../../tuning';
import { type HeroCondition, holdsNoDirection, released } from '../conditions';
import type { HeroState } from '../moves-chart';
import { stride } from '../steering';
import { againstCrate } from './shove';

const reverses: HeroCondition = condition(
  'reverses',
  (hero) => hero.vx * hero.input.direction < -tuning.walkSpeed,
);

const ducksAtSpeed: HeroCondition = condition(
  'ducksAtSpeed',
  (hero) => hero.onFloor && hero.input.vertical > 0 && hero.vx * hero.input.direction > tuning.walkSpeed,
);

export const run: HeroState = {
  parent: 'Ground',
  update: (hero) => stride(hero, tuning.runSpeed),
  when: [
    [holdsNoDirection, go('Idle')],
    [againstCrate, go('Shove')],
    [released('run'), go('Walk')],
    [reverses, go('Skid')],
    [ducksAtSpeed, go('Slide')],
  ],
};
