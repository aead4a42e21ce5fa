/** Gravity, water and collision belong to the body, so they go on whatever state is on top. */
import { Cell } from '#level/level';
import { ticksPerSecond } from '#shared/units';
import { perTick } from '../maths';
import { tuning } from '../tuning';
import type { Hero } from './hero';
import { pressesIntoWall } from './walls';

/** A landing slower than this makes no sound or dust. */
const softLanding = 90;

/** How deep the middle of a swimmer stays. */
const floatingDepth = 5;

/** A jump keeps its rise through water; that is how the hero gets out. */
export function isSwimming(hero: Hero): boolean {
  if (!hero.inWater || hero.body.base !== 'Jump') return hero.inWater;
  // Under a held Block, Jump may be long over. Then only a rise too fast for a swimmer is the jump's.
  return hero.vy >= (hero.body.state === 'Block' ? -tuning.fastSwimSpeed : 0);
}

/** Whether there is open air within `depth` above the hero's middle. */
export function nearSurface(hero: Hero, depth: number): boolean {
  return !hero.world.terrain.has(Cell.water | Cell.solid, hero.x, hero.middleY - depth);
}

export function travel(hero: Hero): void {
  if (isSwimming(hero)) float(hero);
  else fall(hero);
  const { onFloor, inWater, vy } = hero;
  hero.move();
  if (hero.inWater !== inWater) hero.announce('splash', hero.vx, vy);
  if (!hero.onFloor) return;
  if (!onFloor && vy > softLanding && !hero.inWater) hero.announce('land', hero.vx, vy);
  const { ride } = hero;
  hero.liftX = ride ? (ride.x - ride.lastX) * ticksPerSecond : 0;
  hero.liftY = ride ? (ride.y - ride.lastY) * ticksPerSecond : 0;
  hero.kickTicks = 0;
}

function float(hero: Hero): void {
  hero.drag();
  if (!nearSurface(hero, floatingDepth - perTick(Math.min(0, hero.vy + hero.driftY)))) return;
  hero.vy = Math.max(hero.vy, 0);
  hero.driftY = Math.max(hero.driftY, 0);
}

function fall(hero: Hero): void {
  const { base, state } = hero.body;
  const holdsJump = hero.pad.holds('jump');
  if (state === 'Dive') hero.vy = tuning.diveSpeed;
  else if (base === 'WallSlide' && pressesIntoWall(hero)) hero.fall(tuning.gravity, tuning.wallSlideSpeed);
  else if (base === 'Jump' && state !== 'Hurt' && !holdsJump && hero.vy < 0)
    hero.fall(tuning.gravity * tuning.jumpCut, 0);
  else if (holdsJump && !hero.onFloor && Math.abs(hero.vy) < tuning.peakSpeed) hero.fall(tuning.gravity / 2);
  else hero.fall();
}
