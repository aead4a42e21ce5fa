import { tuning } from '../tuning';
import type { Hero } from './hero';

/** The gravity of any state that declares none. A held `jump` makes the top of an arc last longer. */
export function plainGravity(hero: Hero): void {
  const atThePeak = !hero.onFloor && Math.abs(hero.vy) < tuning.peakSpeed;
  if (atThePeak && hero.input.holds('jump')) hero.fall(tuning.gravity / 2);
  else hero.fall();
}
