import type { Boss } from '#game/enemies/bosses/boss';
import type { Hero } from '#game/hero/hero';
import { Cell } from '#level/level';
import { bit } from '#shared/command';
import { tileSize } from '#shared/units';
import { beat, type SearchMove } from '../search/beat';
import { gapBetween } from '../search/sight';
import { beatTicks } from '../waypoints/hint';
import { shootCharged, shotRange, type Tactic, tap, toward, wait } from './steps';

const { up, down, run, jump, fire, push, pop, call } = bit;
const jumpHeight = 3 * tileSize;
/** How far from its bait the hero waits. */
const lineLength = 80;

/** Holds a charge until the Leviathan pants, at the surface and in range, from where a level shot meets it. */
function shootThroat(hero: Hero, boss: Boss): SearchMove {
  if (boss.brain.hasTag('exposed') || hero.gear.hasTag('slashes')) return shootCharged(hero, boss);
  const isDeep = hero.inWater && hero.middleY > boss.arena.surface + tileSize / 2;
  const isFar = hero.inWater && gapBetween(hero, boss) > shotRange / 2;
  return [beat(fire | (isDeep ? up : 0) | (isFar ? toward(hero, boss.x) : 0))];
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

/** Leaves an echo, moves off, calls it when the Leviathan begs, and shoots while that chokes. */
function fish(hero: Hero, boss: Boss): SearchMove {
  const echo = hero.echoes.at(-1)?.hero;
  if (boss.brain.hasTag('exposed') || hero.called.length > 0 || boss.brain.data.warning)
    return shootThroat(hero, boss);
  if (!echo) return hero.input.held === 0 && (hero.onFloor || hero.inWater) ? tap(hero, push) : wait;
  if (Math.abs(hero.x - echo.x) < lineLength)
    return [beat(toward(hero, echo.x + boss.arena.roomierSide(echo.x) * lineLength) | run)];
  return boss.brain.hasTag('baitable') ? tap(hero, call, fire) : shootThroat(hero, boss);
}

export const leviathan: readonly Tactic[] = [shootThroat, attackCrown, fish];
