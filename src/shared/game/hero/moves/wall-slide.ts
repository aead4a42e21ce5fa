import { go, not } from '#state';
import { tuning } from '../../tuning';
import { plainGravity } from '../gravity';
import type { Hero } from '../hero';
import type { HeroState } from '../moves-chart';
import { steer } from '../steering';
import { pressesIntoWall } from '../walls';
import { clingsToWall } from './fall';

/** So that a shot from here goes out into the room. */
function turnBackOnWall(hero: Hero): void {
  if (hero.input.aim === null) hero.facing = hero.input.direction > 0 ? -1 : 1;
}

/** Under a pushed state the hero may have let go of the wall already. */
function wallGravity(hero: Hero): void {
  if (pressesIntoWall(hero)) hero.fall(tuning.gravity, tuning.wallSlideSpeed);
  else plainGravity(hero);
}

export const wallSlide: HeroState = {
  parent: 'Air',
  data: { gravity: wallGravity, turns: false },
  enter: turnBackOnWall,
  update(hero) {
    turnBackOnWall(hero);
    steer(hero, tuning.walkSpeed);
  },
  when: [[not(clingsToWall), go('Fall')]],
};
