import type { Blow, Hit } from '../combat/hit';
import { tuning } from '../tuning';
import type { Enemy } from './enemy';

/** How fast it is thrown back by a blow, and by a guard. */
const recoil = 70;
const rebound = 105;

export function takeDamage(enemy: Enemy, hit: Hit): void {
  takeBlow(enemy, hit, hit.blow);
}

/** Lets a hit land, to the effect of `blow`. */
export function takeBlow(enemy: Enemy, hit: Hit, blow: Blow): void {
  hit.outcome = 'landed';
  enemy.world.hitStop(tuning.hitStop);
  enemy.announce('enemyHit', Math.sign(hit.direction));
  enemy.suffer(blow);
}

export function deflect(enemy: Enemy, hit: Hit): void {
  hit.outcome = 'blocked';
  enemy.announce('deflect', -Math.sign(hit.direction));
}

export function reel(enemy: Enemy, hit: Hit): void {
  enemy.vx = Math.sign(hit.direction) * recoil;
  takeDamage(enemy, hit);
}

export function bounceOff(enemy: Enemy): void {
  enemy.vx = (enemy.target.x > enemy.x ? -1 : 1) * rebound;
  enemy.vy = Math.min(enemy.vy, 0);
}

export function losePosture(enemy: Enemy): void {
  bounceOff(enemy);
  enemy.strain(tuning.parryStrain);
}

export function finish(enemy: Enemy, hit: Hit): void {
  hit.outcome = 'landed';
  enemy.world.hitStop(tuning.parryStop);
  enemy.announce('finisher', Math.sign(hit.direction));
  enemy.suffer({ damage: enemy.species.finisher ?? enemy.health, strain: 0 });
  enemy.posture = 0;
}
