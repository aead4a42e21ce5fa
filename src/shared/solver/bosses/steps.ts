/** The pieces that tactics are made of. */
import type { Boss } from '#game/enemies/bosses/boss';
import type { Hero } from '#game/hero/hero';
import { length } from '#game/maths';
import { tuning } from '#game/tuning';
import { Cell } from '#level/level';
import { bit } from '#shared/command';
import { aimKeys, isLinedUp } from '../search/aim';
import { beat, type SearchMove } from '../search/beat';
import { gapBetween } from '../search/sight';

/** The next thing to press, in one phase of a fight. */
export type Tactic = (hero: Hero, boss: Boss) => SearchMove;

const { left, right, down, run, jump, fire, swap } = bit;
export const shotRange = 290;
/** Nearer than this to a place, in pixels, the hero is there. */
const nearEnough = 12;

export const wait: SearchMove = [beat(0)];

export function toward(hero: Hero, x: number): number {
  return x < hero.x ? left : right;
}

/** A fresh press, letting go first if need be. */
export function tap(hero: Hero, button: number, also = 0): SearchMove {
  return [beat(hero.input.held & button ? also : button | also)];
}

/** The keys that bring a boss into one of the eight aims. */
export function lineUp(hero: Hero, boss: Boss): number {
  const isBelow = boss.middleY > hero.middleY;
  if (hero.inWater) return isBelow ? down : toward(hero, boss.x);
  const isOnLedge = hero.onFloor && hero.world.terrain.has(Cell.oneWay, hero.x, hero.y);
  if (isBelow && isOnLedge) return hero.input.held & jump ? down : down | jump;
  return toward(hero, boss.x) | run;
}

export function shoot(hero: Hero, boss: Boss): SearchMove {
  if (hero.gear.hasTag('slashes')) return tap(hero, swap);
  if (gapBetween(hero, boss) > shotRange) return [beat(toward(hero, boss.x) | run)];
  if (!isLinedUp(hero, boss)) return [beat(lineUp(hero, boss))];
  const cool = hero.heat + tuning.shot.heat < tuning.maxHeat;
  return cool ? tap(hero, fire, aimKeys(hero, boss)) : wait;
}

export function shootCharged(hero: Hero, boss: Boss): SearchMove {
  if (hero.gear.hasTag('slashes')) return tap(hero, swap);
  const isEasyTarget = length(boss.vx, boss.vy) < tuning.walkSpeed && gapBetween(hero, boss) < shotRange;
  if (!isLinedUp(hero, boss)) return [beat(fire | lineUp(hero, boss))];
  return [beat(hero.gear.hasTag('fullCharge') && isEasyTarget ? aimKeys(hero, boss) : fire)];
}

export function isAt(hero: Hero, x: number): boolean {
  return Math.abs(hero.x - x) < nearEnough;
}

/** Heads for a place on the floor, and jumps any crate on the way. */
export function goTo(hero: Hero, x: number): SearchMove {
  if (isAt(hero, x)) return wait;
  const gap = x - hero.x;
  const way = toward(hero, x) | (Math.abs(gap) > 4 * nearEnough ? run : 0);
  const isBlocked = hero.world.registry.crates.some(
    (crate) => crate.overlaps(hero, nearEnough) && crate.top < hero.y && (crate.x - hero.x) * gap > 0,
  );
  return isBlocked && hero.onFloor ? [beat(0), beat(way | jump), beat(way | jump)] : [beat(way)];
}

function finish(hero: Hero, boss: Boss): SearchMove {
  const way = toward(hero, boss.x);
  return hero.overlaps(boss, tuning.slash.reach / 2)
    ? tap(hero, fire, way)
    : [beat(way | run | (hero.input.held & fire))];
}

export function orFinish(tactic: Tactic): Tactic {
  return (hero, boss) => (boss.brain.hasTag('finishable') ? finish : tactic)(hero, boss);
}
