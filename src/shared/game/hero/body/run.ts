import { condition, go } from '#state';
import { tuning } from '../../tuning';
import type { HeroState } from '../body-chart';
import { type HeroCondition, holdsNoDirection, released } from '../conditions';
import { stride } from '../steering';

const reverses: HeroCondition = condition(
  'reverses',
  (hero) => hero.vx * hero.pad.direction < -tuning.walkSpeed,
);

const ducksAtSpeed: HeroCondition = condition(
  'ducksAtSpeed',
  (hero) => hero.onFloor && hero.pad.vertical > 0 && hero.vx * hero.pad.direction > tuning.walkSpeed,
);

export const run: HeroState = {
  parent: 'Ground',
  update: (hero) => stride(hero, tuning.runSpeed),
  when: [
    [holdsNoDirection, go('Idle')],
    [released('run'), go('Walk')],
    [reverses, go('Skid')],
    [ducksAtSpeed, go('Slide')],
  ],
};
