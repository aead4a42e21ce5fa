import { go, not } from '#state';
import { tuning } from '../../tuning';
import { faceHeldDirection } from '../aim';
import type { HeroState } from '../moves-chart';
import { swim } from '../steering';
import { holdsAnyDirection } from './float';
import { shoveCrate } from './shove';

export const stroke: HeroState = {
  parent: 'Swim',
  update(hero) {
    faceHeldDirection(hero);
    swim(hero);
    shoveCrate(hero);
    if (hero.moves.ticksIn('Stroke') % tuning.strokeTicks === 0)
      hero.announce('stroke', hero.input.direction, hero.input.vertical);
  },
  when: [[not(holdsAnyDirection), go('Float')]],
};
