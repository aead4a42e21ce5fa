import { ticksPerSecond } from '#shared/units';
import { Shot, type ShotType } from '../../combat/shot';
import { approach, clamp, length, perTick } from '../../maths';
import { tuning } from '../../tuning';
import { aimAtHero } from '../senses';
import type { Boss } from './boss';
import { Hazard, type HazardType } from './hazard';

export const shockWave: HazardType = { form: 'wave', width: 16, height: 18, speed: 210 };

const dropSpeed = 620;
const showers = { toEachSide: 2, spacing: 84, delay: 10 };

/** Comes to rest on the floor. */
export function stand(boss: Boss): void {
  boss.accelerate(0, tuning.acceleration);
  boss.fall(tuning.gravity, dropSpeed);
}

/** Chooses where to go, as near to the given place as the walls allow. */
export function mark(boss: Boss, x: number, y: number): void {
  boss.markX = clamp(x, boss.arena.end(-1, boss.width / 2), boss.arena.end(1, boss.width / 2));
  boss.markY = y;
}

/** Heads for its mark so as to be there when the state has lasted `ticks`, slowing as it arrives. */
export function glideToMark(boss: Boss, ticks: number): void {
  const rate = (2 * ticksPerSecond) / (Math.max(1, ticks - boss.brain.ticks) + 1);
  boss.vx = (boss.markX - boss.x) * rate;
  boss.vy = (boss.markY - boss.y) * rate;
}

interface Pace {
  readonly speed: number;
  /** How sharply it can change its velocity. */
  readonly agility: number;
}

/** Curves toward a place, as a swimmer does, and slows over the last sixth of a second. */
export function veer(boss: Boss, x: number, y: number, { speed, agility }: Pace): void {
  const distance = Math.max(speed / 6, length(x - boss.x, y - boss.y));
  boss.vx = approach(boss.vx, ((x - boss.x) / distance) * speed, perTick(agility));
  boss.vy = approach(boss.vy, ((y - boss.y) / distance) * speed, perTick(agility));
}

export function hold(boss: Boss): void {
  boss.vx = boss.vy = 0;
}

/** Shoots at the hero from a place that is `ahead` of its middle and `above` it. */
export function shootAtHero(boss: Boss, type: ShotType, ahead: number, above: number): void {
  aimAtHero(boss);
  const hero = boss.target;
  const x = boss.x + boss.facing * Math.min(ahead, Math.abs(hero.x - boss.x) / 2);
  const y = boss.middleY - above;
  const distance = length(hero.x - x, hero.middleY - y) || 1;
  const dx = (hero.x - x) / distance;
  const dy = (hero.middleY - y) / distance;
  Shot.fire(boss, 'hostile', type, x, y, dx, dy);
  boss.announceAt('enemyFire', x, y, dx, dy);
}

/** Lets a hazard fall on the hero, and then on places to each side, each further off and later than the last. */
export function shower(boss: Boss, type: HazardType & { readonly fuse: number }): void {
  const { arena, target } = boss;
  for (let place = -showers.toEachSide; place <= showers.toEachSide; place++) {
    const x = target.x + place * showers.spacing;
    const fuse = type.fuse + showers.delay * Math.abs(place);
    if (arena.holds({ x, y: arena.floor, width: type.width }))
      Hazard.spawn(boss, { ...type, fuse }, x, arena.ceiling + type.height);
  }
}

/** Hits the floor, and sends a shock wave each way. */
export function slam(boss: Boss): void {
  boss.struck = [];
  boss.vx = 0;
  boss.announce('bossSlam', 0, 1);
  Hazard.spawn(boss, shockWave, boss.left, boss.arena.floor, -1);
  Hazard.spawn(boss, shockWave, boss.right, boss.arena.floor, 1);
}
