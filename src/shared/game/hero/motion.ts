/** Gravity, water and collision go on whatever state is on top. States only declare how they apply. */
import { ticksPerSecond } from '#shared/units';
import type { Entity } from '../entity';
import { perTick } from '../maths';
import { isWaterOrRock } from '../physics/water';
import type { Hero } from './hero';

/** A landing slower than this makes no sound or dust. */
const softLanding = 90;

/** How deep the middle of a swimmer stays. */
const floatingDepth = 5;

export function isSwimming(hero: Hero): boolean {
  return hero.inWater && hero.moves.topmost('swims')(hero);
}

/** Whether there is open air within `depth` above the hero's middle. */
export function nearSurface(hero: Hero, depth: number): boolean {
  return !isWaterOrRock(hero.world, hero.x, hero.middleY - depth);
}

export function travel(hero: Hero): void {
  if (isSwimming(hero)) float(hero);
  else hero.moves.topmost('gravity')(hero);
  const { onFloor, inWater, vy } = hero;
  hero.move();
  if (hero.inWater !== inWater) hero.announce('splash', hero.vx, vy);
  if (!hero.onFloor) return;
  if (!onFloor && vy > softLanding && !hero.inWater) hero.announce('land', hero.vx, vy);
  const { ride } = hero;
  hero.liftX = ride ? (ride.x - ride.lastX) * ticksPerSecond : 0;
  hero.liftY = ride ? verticalSpeedOf(ride) : 0;
  hero.kickTicks = 0;
}

/** An echo passes on the speed of its own floor. Being raised as the one below it stands up is no speed at all. */
function verticalSpeedOf(ride: Entity): number {
  const { called } = ride.world.registry;
  for (let index = 0; index < called.length; index++) {
    const echo = called[index] as Hero;
    if (echo === ride) return echo.liftY;
  }
  return (ride.y - ride.lastY) * ticksPerSecond;
}

function float(hero: Hero): void {
  hero.drag();
  if (!nearSurface(hero, floatingDepth - perTick(Math.min(0, hero.vy + hero.driftY)))) return;
  hero.vy = Math.max(hero.vy, 0);
  hero.driftY = Math.max(hero.driftY, 0);
}
