import { ticksPerSecond } from '#shared/units';
import { condition, go, not } from '#state';
import type { Crate } from '../../props/crate';
import { faceHeldDirection } from '../aim';
import type { HeroCondition } from '../conditions';
import type { Hero } from '../hero';
import type { HeroState } from '../moves-chart';

/** A platform that carries both can open a small gap between a hero and a crate. */
const reach = 3;
const scrapeTicks = 16;

function crateAhead(hero: Hero): Crate | undefined {
  const { crates } = hero.world.registry;
  const { direction } = hero.input;
  for (let index = 0; index < crates.length && direction !== 0; index++) {
    const crate = crates[index] as Crate;
    const gap = direction > 0 ? crate.left - hero.right : hero.left - crate.right;
    // Of a pile, it is the one at the hero's waist.
    const waist = hero.y - hero.height / 2;
    if (gap >= 0 && gap <= reach && crate.top < hero.y && crate.y >= waist) return crate;
  }
  return undefined;
}

export const againstCrate: HeroCondition = condition(
  'againstCrate',
  (hero) => hero.onFloor && crateAhead(hero) !== undefined,
);

/** The crate goes a pixel a tick, and the hero keeps up with it. */
export function shoveCrate(hero: Hero): void {
  const crate = crateAhead(hero);
  if (!crate) return;
  const { direction } = hero.input;
  hero.vx = direction * ticksPerSecond;
  const moved = crate.shove(direction);
  if (moved && !hero.inWater && hero.moves.ticksInTag('shoves') % scrapeTicks === 0)
    crate.announce('crateScrape', direction);
}

export const shove: HeroState = {
  parent: 'Ground',
  tags: ['shoves'],
  update(hero) {
    faceHeldDirection(hero);
    shoveCrate(hero);
  },
  when: [[not(againstCrate), go('Walk')]],
};
