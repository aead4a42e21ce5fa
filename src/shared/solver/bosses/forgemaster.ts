import type { Boss } from '#game/enemies/bosses/boss';
import type { Hero } from '#game/hero/hero';
import { bit } from '#shared/command';
import { beat, type SearchMove } from '../search/beat';
import { goTo, orFinish, shoot, type Tactic, tap, toward, wait } from './steps';

const { run, push, pop } = bit;
/** The space that the hero needs behind it, in pixels, to lure the Forgemaster past an echo. */
const luringRoom = 150;
/** How far from an echo the hero waits to be pounced on. */
const clearance = 110;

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

/** Leaves an echo near the middle, stands off from it, and pops once the Forgemaster is in the air. */
function vanish(hero: Hero, boss: Boss): SearchMove {
  const { arena } = boss;
  const echo = hero.echoes.at(-1)?.hero;
  if (!echo) {
    if (!boss.onFloor) return wait;
    return Math.abs(hero.x - arena.middle) < clearance && hero.onFloor
      ? tap(hero, push)
      : goTo(hero, arena.middle);
  }
  if (boss.y < arena.floor - boss.height) return tap(hero, pop);
  return goTo(hero, echo.x + arena.roomierSide(echo.x) * clearance);
}

export const forgemaster: readonly Tactic[] = [shoot, lure, vanish].map(orFinish);
