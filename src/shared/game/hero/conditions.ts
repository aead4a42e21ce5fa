/** The questions that several of the hero's states ask. */

import type { Action } from '#shared/command';
import { type Condition, condition } from '#state';
import { fitsShifted } from '../physics/collision';
import { tuning } from '../tuning';
import { canUse } from './grants';
import type { Hero } from './hero';
import { hasHeadroom } from './hitbox';
import type { Press } from './input-buffer';
import { isSwimming, nearSurface } from './motion';
import { wallInReach } from './walls';

export type HeroCondition = Condition<Hero>;

/** A press is waiting. The transition that acts on it must `take` it. */
export function pressed(press: Press): HeroCondition {
  return condition(`pressed ${press}`, (hero) => hero.input[press] > 0);
}

export function holds(action: Action): HeroCondition {
  return condition(`holds ${action}`, (hero) => hero.input.holds(action));
}

export function released(action: Action): HeroCondition {
  return condition(`released ${action}`, (hero) => !hero.input.holds(action));
}

export const holdsDirection: HeroCondition = condition(
  'holdsDirection',
  (hero) => hero.input.direction !== 0,
);

export const holdsNoDirection: HeroCondition = condition(
  'holdsNoDirection',
  (hero) => hero.input.direction === 0,
);

export const enteredWater: HeroCondition = condition('enteredWater', isSwimming);

export const canStand: HeroCondition = condition(
  'canStand',
  (hero) => hero.input.vertical <= 0 && hasHeadroom(hero),
);

/** On the floor, or just off it. */
export const jumps: HeroCondition = condition(
  'pressed jump',
  (hero) => hero.input.jump > 0 && (hero.onFloor || hero.coyoteTicks > 0) && hasHeadroom(hero),
);

export const dropsThrough: HeroCondition = condition(
  'pressed jump on a one-way floor',
  (hero) => hero.input.jump > 0 && hero.onFloor && fitsShifted(hero, 0, 1),
);

/** A rise that is already faster than a kick is left alone. */
export const kicksOffWall: HeroCondition = condition(
  'pressed jump by a wall',
  (hero) =>
    hero.input.jump > 0 &&
    !hero.onFloor &&
    !hero.inWater &&
    hero.vy > -tuning.kickJumpSpeed &&
    wallInReach(hero) !== 0,
);

export const jumpsOutOfWater: HeroCondition = condition(
  'pressed jump at the surface',
  (hero) => hero.input.jump > 0 && hero.inWater && nearSurface(hero, tuning.height / 2),
);

export const dodges: HeroCondition = condition(
  'pressed dodge',
  (hero) => hero.input.dodge > 0 && hero.dodgeRestTicks === 0 && (hero.onFloor || hero.inWater),
);

export const raisesGuard: HeroCondition = condition(
  'pressed block',
  (hero) => hero.input.block > 0 && canUse(hero, 'block'),
);

/** A jump, a drop or a Dodge that the state below would take cuts Fire or Block short, so that it is never late. */
export const breaksAway: HeroCondition = condition('breaksAway', (hero) => {
  if (dodges.test(hero, undefined)) return true;
  if (hero.input.jump === 0) return false;
  if (hero.inWater) return jumpsOutOfWater.test(hero, undefined);
  const offTheFloor = hero.input.vertical > 0 ? dropsThrough : jumps;
  return offTheFloor.test(hero, undefined) || kicksOffWall.test(hero, undefined);
});
