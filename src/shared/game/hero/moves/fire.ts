import { pop } from '#state';
import { Shot } from '../../combat/shot';
import { tuning } from '../../tuning';
import { faceHeldDirection, takeAim } from '../aim';
import { breaksAway, raisesGuard } from '../conditions';
import type { Hero } from '../hero';
import type { HeroState } from '../moves-chart';
import { carryOn } from '../steering';

/** How far up the hero the blaster is held, as a share of its height. */
const shoulder = 0.58;

export function shoot(hero: Hero): void {
  hero.input.take('fire');
  faceHeldDirection(hero);
  takeAim(hero);
  const charged = hero.gear.hasTag('fullCharge');
  const type = charged ? tuning.chargedShot : tuning.shot;
  // It starts inside the hero, so a wall at arm's length still stops it.
  Shot.fire(
    hero,
    charged ? 'charged' : 'shot',
    type,
    hero.x,
    hero.y - hero.height * shoulder,
    hero.aimX,
    hero.aimY,
  );
  hero.announce(charged ? 'fireCharged' : 'fire', hero.aimX, hero.aimY);
  hero.owner.addHeat(type.heat);
  hero.gear.send('fired');
}

export const fire: HeroState = {
  data: { grantedBy: 'fire', jammable: true },
  enter: shoot,
  update(hero) {
    faceHeldDirection(hero);
    carryOn(hero);
  },
  when: [
    [breaksAway, pop()],
    [raisesGuard, pop()],
  ],
  after: [tuning.fireTicks, pop()],
};
