import { pop } from '#state';
import { bendAim } from '../../combat/aim-assist';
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
  const style = charged ? 'charged' : 'shot';
  // It starts inside the hero, so a wall at arm's length still stops it.
  const [x, y] = [hero.x, hero.y - hero.height * shoulder];
  bendAim(hero, { style, type, x, y }, aimHelpOf(hero));
  Shot.fire(hero, style, type, x, y, hero.aimX, hero.aimY);
  hero.announce(charged ? 'fireCharged' : 'fire', hero.aimX, hero.aimY);
  const isCopy = charged && hero.chargeCopies === 0;
  hero.owner.addHeat(isCopy ? tuning.copiedChargeHeat : type.heat);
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

function aimHelpOf({ input }: Hero): number {
  if (input.holds('strong-aim')) return tuning.aimAssist.strong;
  return input.aim === null ? tuning.aimAssist.eightWay : tuning.aimAssist.free;
}
