import { bit } from '#shared/command';
import { condition, go } from '#state';
import { noFloor } from '../../motion';
import { tuning } from '../../tuning';
import type { HeroCondition } from '../conditions';
import { plainGravity } from '../gravity';
import type { Hero } from '../hero';
import type { HeroState } from '../moves-chart';
import { steerInAir } from '../steering';
import { wallInReach } from '../walls';

const stoppedRising: HeroCondition = condition('stoppedRising', (hero) => hero.vy >= 0);

/** Leaves the floor upward, with no jump left to make. */
export function launch(hero: Hero, speed: number): void {
  hero.vy = -speed;
  hero.floor = noFloor;
  hero.coyoteTicks = 0;
}

/** A jump from the floor or the water. It keeps the speed of a platform that was moving along or up. */
export function leap(hero: Hero): void {
  launch(hero, tuning.jumpSpeed - Math.min(0, hero.liftY));
  hero.vx += hero.liftX;
  hero.announce('jump', hero.vx, hero.vy);
}

export function kickOff(hero: Hero): void {
  const away = wallInReach(hero) > 0 ? -1 : 1;
  hero.input.take('jump');
  launch(hero, tuning.kickJumpSpeed);
  hero.vx = away * tuning.kickSpeed;
  hero.kickTicks = tuning.kickTicks;
  if (hero.input.aim === null) hero.facing = away;
  hero.announce('wallKick', away);
}

/** Letting go of the button cuts the rise short. */
function jumpGravity(hero: Hero): void {
  if (hero.vy < 0 && !hero.input.holds('jump')) hero.fall(tuning.gravity * tuning.jumpCut, 0);
  else plainGravity(hero);
}

/** A jump keeps its rise through water; that is how the hero gets out. */
function swimsOnceSpent(hero: Hero): boolean {
  // Under a held guard, the jump may be long over. Then only a rise too fast for a swimmer is the jump's.
  return hero.vy >= (hero.moves.hasTag('guarding') ? -tuning.fastSwimSpeed : 0);
}

export const jump: HeroState = {
  parent: 'Air',
  data: { gravity: jumpGravity, swims: swimsOnceSpent, needs: bit.jump },
  enter(hero) {
    hero.input.take('jump');
    hero.liftX = hero.liftY = 0;
  },
  update: steerInAir,
  when: [[stoppedRising, go('Fall')]],
};
