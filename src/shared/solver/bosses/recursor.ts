import type { Boss } from '#game/enemies/bosses/boss';
import { jumpsNeeded } from '#game/enemies/bosses/recursor/overflow';
import type { Hero } from '#game/hero/hero';
import { isInRelay } from '#game/props/relay';
import { tuning } from '#game/tuning';
import { bit } from '#shared/command';
import { aimKeys, isLinedUp } from '../search/aim';
import { beat, type SearchMove } from '../search/beat';
import { goTo, isAt, lineUp, orFinish, shootCharged, type Tactic, tap, toward, wait } from './steps';

const { down, jump, fire, swap, push, pop } = bit;

/** The key that leads out of a relay, since nothing can be pushed in one. */
function outward(hero: Hero, { arena }: Boss): number {
  return toward(hero, arena.end(-arena.roomierSide(hero.x), 0));
}

function bankCharges(hero: Hero, boss: Boss): SearchMove {
  const aim = aimKeys(hero, boss);
  if (hero.gear.hasTag('slashes')) return tap(hero, swap);
  const charged = hero.gear.hasTag('fullCharge');
  if (boss.brain.hasTag('exposed')) {
    if (charged && !isLinedUp(hero, boss)) return [beat(fire | lineUp(hero, boss))];
    if (charged) return [beat(hero.input.held & fire ? aim : fire)];
    return hero.echoes.length > 0 ? tap(hero, pop, fire) : [beat(fire)];
  }
  const room = hero.echoes.length < hero.world.inventory.echoSlots;
  if (!charged || !room || !hero.onFloor) return [beat(fire)];
  if (isInRelay(hero)) return [beat(fire | outward(hero, boss))];
  return [beat(fire | push), beat(fire)];
}

/** Banks standing echoes, and spends each on a jump in mid-air under the Recursor. */
function climb(hero: Hero, boss: Boss): SearchMove {
  const isOpen = boss.brain.hasTag('exposed');
  if (!hero.onFloor) {
    if (!isOpen || !isInRelay(hero)) return wait;
    if (hero.y < boss.y) return tap(hero, fire, down);
    if (hero.vy < -tuning.peakSpeed) return [beat(jump)];
    return hero.echoes.length > 0 ? [beat(pop), beat(jump)] : wait;
  }
  if (hero.echoes.length < jumpsNeeded(boss)) {
    if (isInRelay(hero)) return [beat(outward(hero, boss))];
    return hero.vx === 0 && hero.input.held === 0 ? tap(hero, push) : wait;
  }
  if (!isAt(hero, boss.x)) return goTo(hero, boss.x);
  return isOpen && hero.vx === 0 ? tap(hero, jump) : wait;
}

export const recursor: readonly Tactic[] = [
  orFinish(shootCharged),
  orFinish(shootCharged),
  bankCharges,
  climb,
];
