/** How to attack each boss, in the way that its signs teach the player. Avoiding damage is left to fight.ts. */

import type * as bosses from '#game/enemies/bosses/all';
import type { Boss } from '#game/enemies/bosses/boss';
import type { Hero } from '#game/hero/hero';
import { length } from '#game/maths';
import { tuning } from '#game/tuning';
import { Cell } from '#level/level';
import { bit } from '#shared/command';
import { tileSize } from '#shared/units';
import { aimKeys, isLinedUp } from '../search/aim';
import { beat, type SearchMove } from '../search/beat';
import { gapBetween } from '../search/sight';
import { beatTicks } from '../waypoints/hint';

type Tactic = (hero: Hero, boss: Boss) => SearchMove;

const { left, right, up, down, run, jump, fire, swap, push, pop } = bit;
const shotRange = 290;
/** The space that the hero needs behind it, in pixels, to lure the Forgemaster past an echo. */
const luringRoom = 150;
const jumpHeight = 3 * tileSize;

const wait: SearchMove = [beat(0)];

function toward(hero: Hero, x: number): number {
  return x < hero.x ? left : right;
}

/** A fresh press, letting go first if need be. */
function tap(hero: Hero, button: number, also = 0): SearchMove {
  return [beat(hero.input.held & button ? also : button | also)];
}

/** The keys that bring a boss into one of the eight aims. */
function lineUp(hero: Hero, boss: Boss): number {
  const isBelow = boss.middleY > hero.middleY;
  if (hero.inWater) return isBelow ? down : toward(hero, boss.x);
  const isOnLedge = hero.onFloor && hero.world.terrain.has(Cell.oneWay, hero.x, hero.y);
  if (isBelow && isOnLedge) return hero.input.held & jump ? down : down | jump;
  return toward(hero, boss.x) | run;
}

function shoot(hero: Hero, boss: Boss): SearchMove {
  if (hero.gear.hasTag('slashes')) return tap(hero, swap);
  if (gapBetween(hero, boss) > shotRange) return [beat(toward(hero, boss.x) | run)];
  if (!isLinedUp(hero, boss)) return [beat(lineUp(hero, boss))];
  const cool = hero.heat + tuning.shot.heat < tuning.maxHeat;
  return cool ? tap(hero, fire, aimKeys(hero, boss)) : wait;
}

function shootCharged(hero: Hero, boss: Boss): SearchMove {
  if (hero.gear.hasTag('slashes')) return tap(hero, swap);
  const isEasyTarget = length(boss.vx, boss.vy) < tuning.walkSpeed && gapBetween(hero, boss) < shotRange;
  if (!isLinedUp(hero, boss)) return [beat(fire | lineUp(hero, boss))];
  return [beat(hero.gear.hasTag('fullCharge') && isEasyTarget ? aimKeys(hero, boss) : fire)];
}

/** Holds a charge until the Leviathan pants, at the surface and in range, from where a level shot meets it. */
function shootThroat(hero: Hero, boss: Boss): SearchMove {
  if (boss.brain.hasTag('exposed') || hero.gear.hasTag('slashes')) return shootCharged(hero, boss);
  const isDeep = hero.inWater && hero.middleY > boss.arena.surface + tileSize / 2;
  const isFar = hero.inWater && gapBetween(hero, boss) > shotRange / 2;
  return [beat(fire | (isDeep ? up : 0) | (isFar ? toward(hero, boss.x) : 0))];
}

function finish(hero: Hero, boss: Boss): SearchMove {
  const way = toward(hero, boss.x);
  return hero.overlaps(boss, tuning.slash.reach / 2)
    ? tap(hero, fire, way)
    : [beat(way | run | (hero.input.held & fire))];
}

function lure(hero: Hero, boss: Boss): SearchMove {
  const isBehind = ({ x }: { x: number }): boolean => (boss.x - x) * boss.facing > boss.width / 2;
  if (isBehind(hero)) return shoot(hero, boss);
  const wall = boss.arena.end(boss.facing, 0);
  const echo = hero.echoes.at(-1)?.hero;
  if (echo && isBehind(echo) && boss.onFloor) return tap(hero, pop);
  if (echo) return hero.overlaps(boss, 2 * boss.width) ? [beat(toward(hero, wall))] : wait;
  if (Math.abs(wall - hero.x) > luringRoom && hero.overlaps(boss, boss.width)) return tap(hero, push);
  return [beat(toward(hero, boss.x) | run)];
}

/** The nearest place to stand, one jump higher up. */
function ledgeAbove(hero: Hero, { arena }: Boss): number | undefined {
  const places: number[] = [];
  for (let x = arena.left + tileSize / 2; x < arena.right; x += tileSize) {
    for (let y = hero.y - jumpHeight; y < hero.y; y += tileSize)
      if (hero.world.terrain.has(Cell.oneWay, x, y)) places.push(x);
  }
  return places.sort((one, other) => Math.abs(one - hero.x) - Math.abs(other - hero.x))[0];
}

/** Climbs as high as the ledges go, and leaves an echo in the air over the middle. */
function bankDive(hero: Hero, boss: Boss): SearchMove {
  const { middle, surface } = boss.arena;
  const offMiddle = Math.abs(hero.x - middle);
  if (!hero.onFloor && !hero.inWater) {
    const overCrown = hero.y < surface - 2.5 * jumpHeight;
    if (overCrown && offMiddle < tileSize) return tap(hero, push);
    return overCrown ? [beat(toward(hero, middle) | jump)] : wait;
  }
  if (hero.inWater && hero.middleY > surface + tileSize / 2) return [beat(up | run)];
  const goal = ledgeAbove(hero, boss) ?? middle;
  const gap = Math.abs(goal - hero.x);
  const way = gap < tileSize / 2 ? 0 : toward(hero, goal);
  if (gap > (goal === middle ? 3 : 2) * tileSize) return [beat(way | (hero.inWater ? run : 0))];
  return [beat(0), beat(way | jump, 3 * beatTicks)];
}

function attackCrown(hero: Hero, boss: Boss): SearchMove {
  if (boss.brain.hasTag('broken')) {
    if (hero.y < boss.top) return tap(hero, fire, down);
    if (hero.echoes.length > 0) return tap(hero, pop);
  }
  const steaming = hero.world.registry.hazards.some(({ form }) => form === 'steam');
  if (steaming && hero.onFloor) return [beat(down), beat(down | jump)];
  return steaming || hero.echoes.length > 0 ? shootThroat(hero, boss) : bankDive(hero, boss);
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
  return [beat(fire | push), beat(fire)];
}

function orFinish(tactic: Tactic): Tactic {
  return (hero, boss) => (boss.brain.hasTag('finishable') ? finish : tactic)(hero, boss);
}

/** For each boss, a tactic for each phase. */
const tactics: Readonly<Record<string, readonly Tactic[]>> = {
  forgemaster: [orFinish(shoot), orFinish(lure)],
  leviathan: [shootThroat, attackCrown],
  recursor: [orFinish(shootCharged), orFinish(shootCharged), bankCharges],
} satisfies Record<keyof typeof bosses, readonly Tactic[]>;

export function attackOn(boss: Boss, hero: Hero): SearchMove {
  const tactic = tactics[boss.kind]?.[boss.phase];
  return tactic && !boss.brain.hasTag('waking') ? tactic(hero, boss) : wait;
}
