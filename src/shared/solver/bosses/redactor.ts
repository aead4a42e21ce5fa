import type { Boss } from '#game/enemies/bosses/boss';
import { stampWidthOf } from '#game/enemies/bosses/redactor/clerking';
import { cratesIn, scopeIn } from '#game/enemies/bosses/redactor/room';
import type { Hero } from '#game/hero/hero';
import type { Scope } from '#game/props/scope';
import { bit } from '#shared/command';
import { beat, type SearchMove } from '../search/beat';
import { goTo, isAt, orFinish, type Tactic, tap, toward, wait } from './steps';

type ScopedTactic = (hero: Hero, boss: Boss, scope: Scope) => SearchMove;

const { push, pop } = bit;
/** How far clear of the stamp or a falling crate the hero keeps, in pixels. */
const clearance = 40;

/** The place beside `x` that is out from under the stamp, on the side of the scope's middle. */
function clearOf(x: number, boss: Boss, scope: Scope): number {
  return x + (x < scope.x ? 1 : -1) * (stampWidthOf(boss) / 2 + clearance);
}

function pushAt(hero: Hero, x: number): SearchMove {
  return isAt(hero, x) && hero.onFloor ? tap(hero, push) : goTo(hero, x);
}

/** Banks the crate, and pops once it has been struck out. */
const restore: ScopedTactic = (hero, boss, scope) => {
  const [crate] = cratesIn(boss);
  if (hero.echoes.length > 0) return crate ? wait : tap(hero, pop);
  return crate?.onFloor && boss.y < crate.top - crate.height
    ? pushAt(hero, clearOf(crate.x, boss, scope))
    : goTo(hero, scope.x);
};

/** Banks the crate, shoves it out of the scope, and pops. */
const double: ScopedTactic = (hero, boss, scope) => {
  const [crate, second] = cratesIn(boss);
  if (!crate) return hero.echoes.length > 0 ? tap(hero, pop) : wait;
  if (second) return goTo(hero, clearOf((crate.x + second.x) / 2, boss, scope));
  if (!scope.covers(crate)) return hero.echoes.length > 0 ? tap(hero, pop) : wait;
  const way = crate.x < scope.x ? -1 : 1;
  const behind = crate.x - way * crate.width;
  if (hero.echoes.length === 0) return crate.onFloor ? pushAt(hero, behind) : goTo(hero, behind);
  const isBehind = (crate.x - hero.x) * way > crate.width / 2 && hero.y === crate.y;
  return isBehind ? [beat(toward(hero, crate.x))] : goTo(hero, behind - way * crate.width);
};

/** Banks the crate while it dangles, and pops once the lid is open under that place. */
const dropAgain: ScopedTactic = (hero, boss, scope) => {
  if (hero.echoes.length > 0) return boss.brain.hasTag('exposed') ? tap(hero, pop) : wait;
  const dangling = cratesIn(boss).find(({ top }) => top < boss.y + 2 && top > boss.top);
  if (dangling && !dangling.onFloor) return pushAt(hero, clearOf(dangling.x, boss, scope));
  return scope.covers(hero) ? wait : goTo(hero, scope.x);
};

export const redactor: readonly Tactic[] = [restore, double, dropAgain].map((tactic) =>
  orFinish((hero, boss) => {
    const scope = scopeIn(boss);
    return scope ? tactic(hero, boss, scope) : wait;
  }),
);
