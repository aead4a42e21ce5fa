import { go, not } from '#state';
import { tuning } from '../../tuning';
import { faceHeldDirection } from '../aim';
import type { HeroState } from '../body-chart';
import { swim } from '../steering';
import { holdsAnyDirection } from './float';

export const stroke: HeroState = {
  parent: 'Swim',
  update(hero) {
    faceHeldDirection(hero);
    swim(hero);
    if (hero.body.ticksIn('Stroke') % tuning.strokeTicks === 0)
      hero.announce('stroke', hero.pad.direction, hero.pad.vertical);
  },
  when: [[not(holdsAnyDirection), go('Float')]],
};
