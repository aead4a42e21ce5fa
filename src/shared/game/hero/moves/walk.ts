import { go } from '#state';
import { tuning } from '../../tuning';
import { holds, holdsNoDirection } from '../conditions';
import type { HeroState } from '../moves-chart';
import { stride } from '../steering';
import { againstCrate } from './shove';

export const walk: HeroState = {
  parent: 'Ground',
  update: (hero) => stride(hero, tuning.walkSpeed),
  when: [
    [holdsNoDirection, go('Idle')],
    [againstCrate, go('Shove')],
    [holds('run'), go('Run')],
  ],
};
