import { cosine, sine } from '../maths';
import type { Hero } from './hero';

/** An aim that leans less than this is straight up or down, and leaves the facing alone. */
const leastLean = 0.01;

/** Turns to the held direction, unless the mouse or the right stick is deciding that. */
export function faceHeldDirection(hero: Hero): void {
  const { aim, direction } = hero.input;
  if (aim !== null || direction === 0 || !hero.moves.topmost('turns')) return;
  hero.facing = direction > 0 ? 1 : -1;
}

/** Points the blaster: at the pointer or stick if there is one, else one of eight ways. */
export function takeAim(hero: Hero): void {
  const { aim, direction, vertical } = hero.input;
  if (aim !== null) {
    hero.aimX = cosine(aim / 360);
    hero.aimY = -sine(aim / 360);
    if (Math.abs(hero.aimX) > leastLean) hero.facing = hero.aimX > 0 ? 1 : -1;
    return;
  }
  // On the floor, `down` crouches; it does not aim at the hero's own feet.
  const y = vertical > 0 && hero.onFloor && !hero.inWater ? 0 : vertical;
  const x = y === 0 || direction !== 0 ? hero.facing : 0;
  const scale = x !== 0 && y !== 0 ? Math.SQRT1_2 : 1;
  hero.aimX = x * scale;
  hero.aimY = y * scale;
}
