import { perTick } from '../maths';
import { tuning } from '../tuning';
import { faceHeldDirection } from './aim';
import type { Hero } from './hero';
import { isSwimming } from './motion';

/** Builds speed toward the held direction, or loses it if there is none. */
export function steer(hero: Hero, speed: number): void {
  const { direction } = hero.input;
  if (hero.onFloor) hero.accelerate(direction * speed, tuning.acceleration);
  else if (hero.kickTicks > 0) return;
  else if (hero.vx * direction > speed) hero.accelerate(direction * speed, overspeedDrag(hero));
  else hero.accelerate(direction * speed, tuning.acceleration * tuning.airControl);
}

function overspeedDrag(hero: Hero): number {
  return Math.abs(hero.vx) > tuning.runSpeed
    ? tuning.airOverspeedDrag
    : tuning.acceleration * tuning.airControl;
}

/** Walks, runs or crawls, facing the way it goes. */
export function stride(hero: Hero, speed: number): void {
  faceHeldDirection(hero);
  steer(hero, speed);
  hero.stride += perTick(Math.abs(hero.vx));
  if (hero.stride < tuning.strideLength) return;
  hero.stride = 0;
  hero.announce('step', hero.vx);
}

export function swim(hero: Hero): void {
  const { direction, vertical } = hero.input;
  const top = hero.input.holds('run') ? tuning.fastSwimSpeed : tuning.swimSpeed;
  const speed = direction !== 0 && vertical !== 0 ? top * Math.SQRT1_2 : top;
  hero.paddle(direction * speed, vertical * speed);
}

export function paceOf(hero: Hero): number {
  return hero.input.holds('run') ? tuning.runSpeed : tuning.walkSpeed;
}

/** The steering of a pushed state. It goes by where the hero is now, since the state below may be out of date. */
export function carryOn(hero: Hero, groundSpeed: number = paceOf(hero)): void {
  if (isSwimming(hero)) swim(hero);
  else if (!hero.onFloor) steer(hero, paceOf(hero));
  else steer(hero, hero.height < tuning.height ? Math.min(tuning.crawlSpeed, groundSpeed) : groundSpeed);
}

export function steerInAir(hero: Hero): void {
  if (hero.kickTicks === 0) faceHeldDirection(hero);
  steer(hero, paceOf(hero));
}
