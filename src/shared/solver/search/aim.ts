import type { Entity } from '#game/entity';
import type { Hero } from '#game/hero/hero';
import { tuning } from '#game/tuning';
import { bit } from '#shared/command';

/** The tangent of 22.5°, which is halfway between two of the eight aims. */
const halfway = 0.4142;

/** The direction keys whose aim is nearest to a target. None are needed for one that is straight ahead. */
export function aimKeys(hero: Hero, target: Entity): number {
  const [dx, dy] = [target.x - hero.x, target.middleY - hero.middleY];
  const side = dx < 0 ? bit.left : bit.right;
  // Out of water, `down` would crouch or dive.
  const isLevel = Math.abs(dy) < Math.abs(dx) * halfway || (dy > 0 && !hero.inWater);
  if (isLevel) return dx * hero.facing < 0 ? side : 0;
  return (dy < 0 ? bit.up : bit.down) | (Math.abs(dx) < Math.abs(dy) * halfway ? 0 : side);
}

/** Whether a shot along `aimKeys` would meet a target, or pass near enough to be bent toward it. */
export function isLinedUp(hero: Hero, target: Entity): boolean {
  const keys = aimKeys(hero, target);
  const aimY = (keys & bit.down ? 1 : 0) - (keys & bit.up ? 1 : 0);
  const aimX = aimY === 0 || keys & (bit.left | bit.right) ? 1 : 0;
  const [dx, dy] = [Math.abs(target.x - hero.x), target.middleY - hero.middleY];
  const across = Math.abs(dx * aimY - dy * aimX);
  const breadth = (target.width * Math.abs(aimY) + target.height * aimX) / 2;
  return across < Math.max(breadth, (dx * aimX + dy * aimY) * tuning.aimAssist.eightWay);
}
