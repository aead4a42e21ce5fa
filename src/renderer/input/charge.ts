import { canUse } from '#game/hero/grants';
import type { Hero } from '#game/hero/hero';

/** What holding fire would do for a hero. The Charge toggle holds it only where that is of use. */
export type ChargeUse = 'unavailable' | 'available' | 'full';

export function chargeUseOf(hero: Hero | undefined): ChargeUse {
  if (!hero || hero.gear.hasTag('slashes') || !canUse(hero, 'charge')) return 'unavailable';
  return hero.gear.hasTag('fullCharge') ? 'full' : 'available';
}
