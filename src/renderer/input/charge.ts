import type { Hero } from '#game/hero/hero';

/** What holding fire would do for a hero. The Charge toggle holds it only where that is of use. */
export type Charge = 'unavailable' | 'available' | 'full';

export function chargeOf(hero: Pick<Hero, 'gear'> | undefined): Charge {
  if (!hero?.gear.isIn('Drawn') || !hero.gear.isOn('Charging')) return 'unavailable';
  return hero.gear.isIn('Charged') ? 'full' : 'available';
}
