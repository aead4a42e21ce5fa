import { go } from '#state';
import { tuning } from '../../tuning';
import { holdsNoDirection } from '../conditions';
import type { HeroState } from '../moves-chart';
import { stride } from '../steering';
import { leavingLow } from './crouch';

export const crawl: HeroState = {
  parent: 'Ground',
  data: { height: tuning.lowHeight },
  refuses: ['Jump', 'Crouch'],
  update: (hero) => stride(hero, tuning.crawlSpeed),
  when: [...leavingLow, [holdsNoDirection, go('Crouch')]],
};
