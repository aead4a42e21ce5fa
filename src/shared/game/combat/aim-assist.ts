/** Bends a shot toward a target that it would just miss, so that eight directions are enough. */
import type { Entity } from '../entity';
import { length, perTick } from '../maths';
import type { Body } from '../physics/body';
import { fits } from '../physics/collision';
import { coreSize, longestStep, type ShotType } from './shot';

/** A shot that is about to be fired from `x`, `y`. */
export interface Muzzle {
  readonly style: 'shot' | 'charged';
  readonly type: ShotType;
  readonly x: number;
  readonly y: number;
}

/**
 * Turns the shooter's aim to the middle of the target nearest to its line, if that is in plain sight and
 * within `slope` of the line (the tangent of the angle). An aim that already meets a target is left alone.
 */
export function bendAim(shooter: Body, muzzle: Muzzle, slope: number): void {
  const { aimX, aimY, world } = shooter;
  let [bestX, bestY, leastSlope] = [aimX, aimY, slope];
  for (const target of world.registry.hittable) {
    if (target.gone || !target.attractsAim) continue;
    if (wouldHit(muzzle, aimX, aimY, target)) return;
    const [dx, dy] = [target.x - muzzle.x, target.middleY - muzzle.y];
    const along = dx * aimX + dy * aimY;
    const across = Math.abs(dx * aimY - dy * aimX);
    if (across >= along * leastSlope || !target.attractsAim(muzzle.style)) continue;
    const distance = length(dx, dy);
    if (wouldHit(muzzle, dx / distance, dy / distance, target))
      [bestX, bestY, leastSlope] = [dx / distance, dy / distance, across / along];
  }
  shooter.aimX = bestX;
  shooter.aimY = bestY;
}

/** Whether a shot along the unit vector `dx`, `dy` would reach the target, if that stayed where it is. */
function wouldHit({ type, x, y }: Muzzle, dx: number, dy: number, target: Entity): boolean {
  const reachX = (target.width + type.size) / 2;
  const reachY = (target.height + type.size) / 2;
  const [toX, toY] = [target.x - x, target.middleY - y];
  if (Math.abs(toX * dy - toY * dx) >= reachX * Math.abs(dy) + reachY * Math.abs(dx)) return false;
  const range = perTick(type.speed) * type.ticks;
  for (let along = longestStep; along <= range; along += longestStep) {
    if (Math.abs(toX - dx * along) < reachX && Math.abs(toY - dy * along) < reachY) return true;
    if (!fits(target.world, x + dx * along, y + dy * along + coreSize / 2, coreSize, coreSize)) return false;
  }
  return false;
}
