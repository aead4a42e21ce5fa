import { go, not } from '../../../../shared/state';
import { tuning } from '../../tuning';
import type { HeroState } from '../body-chart';
import { steer } from '../steering';
import { clingsToWall } from './fall';

/** The hero has its back to the wall, so a shot from here goes out into the room. */
export const wallSlide: HeroState = {
  parent: 'Air',
  update(hero) {
    if (hero.pad.aim === null) hero.facing = hero.pad.direction > 0 ? -1 : 1;
    steer(hero, tuning.walkSpeed);
  },
  when: [[not(clingsToWall), go('Fall')]],
};
