/** How to attack each boss, in the way that a player is meant to. Avoiding damage is left to fight.ts. */

import type * as bosses from '#game/enemies/bosses/all';
import type { Boss } from '#game/enemies/bosses/boss';
import type { Hero } from '#game/hero/hero';
import type { SearchMove } from '../search/beat';
import { forgemaster } from './forgemaster';
import { leviathan } from './leviathan';
import { recursor } from './recursor';
import { redactor } from './redactor';
import { type Tactic, wait } from './steps';

/** For each boss, a tactic for each phase. */
const tactics: Readonly<Record<string, readonly Tactic[]>> = {
  forgemaster,
  leviathan,
  recursor,
  redactor,
} satisfies Record<keyof typeof bosses, readonly Tactic[]>;

export function attackOn(boss: Boss, hero: Hero): SearchMove {
  const tactic = tactics[boss.kind]?.[boss.phase];
  return tactic && !boss.brain.hasTag('waking') ? tactic(hero, boss) : wait;
}
