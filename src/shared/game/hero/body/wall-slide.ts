import { go, not } from '#state';
import { tuning } from '../../tuning';
import type { HeroState } from '../body-chart';
import type { Hero } from '../hero';
import { steer } from '../steering';
import { clingsToWall } from './fall';

/** So that a shot from here goes out into the room. */
function turnBackOnWall(hero: Hero): void {
  if (hero.pad.aim === null) hero.facing = hero.pad.direction > 0 ? -1 : 1;
}

export const wallSlide: HeroState = {
  parent: 'Air',
  enter: turnBackOnWall,
  update(hero) {
    turnBackOnWall(hero);
    steer(hero, tuning.walkSpeed);
  },
  when: [[not(clingsToWall), go('Fall')]],
};
