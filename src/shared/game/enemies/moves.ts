/** What an enemy can do with its body. */

import { type Blow, deliver } from '../combat/hit';
import { touchesHurtbox } from '../combat/hurtbox';
import type { Hero } from '../hero/hero';
import { perTick } from '../maths';
import { moveX } from '../physics/collision';
import { isExposedTo } from '../physics/lines';
import { tuning } from '../tuning';
import type { Enemy } from './enemy';
import { isBlocked } from './senses';

/** Faster than a Dodge, so there is no way through the shield. */
const shoveSpeed = 6;

/** Walks the way it faces, but never off a ledge. */
export function march(enemy: Enemy, speed: number): void {
  if (isBlocked(enemy)) enemy.vx = 0;
  else enemy.accelerate(enemy.facing * speed, tuning.acceleration);
}

export function halt(enemy: Enemy): void {
  march(enemy, 0);
}

export function turnAround(enemy: Enemy): void {
  enemy.facing = enemy.facing > 0 ? -1 : 1;
}

/** Shoves back any hero who is against its shield. */
export function holdTheLine(enemy: Enemy): void {
  const { heroes } = enemy.world;
  for (let index = 0; index < heroes.length; index++) {
    const hero = heroes[index] as Hero;
    const ahead = (hero.x - enemy.x) * enemy.facing;
    if (ahead <= 0 || !hero.alive || !hero.overlaps(enemy)) continue;
    moveX(hero, enemy.facing * Math.min(shoveSpeed, (enemy.width + hero.width) / 2 - ahead));
  }
}

/** Flies or swims the way it aims. */
export function glide(enemy: Enemy, speed: number): void {
  enemy.paddle(enemy.aimX * speed, enemy.aimY * speed);
}

export function beginStrike(enemy: Enemy): void {
  enemy.struck = [];
  enemy.announce('enemyStrike', enemy.facing);
}

/** Strikes each hero once, with its body and `reach` more in front, but not through a wall. */
export function strike(enemy: Enemy, blow: Blow, reach = 0): void {
  const { heroes } = enemy.world;
  for (let index = 0; index < heroes.length; index++) {
    const hero = heroes[index] as Hero;
    if (!reaches(enemy, hero, reach) || enemy.struck.includes(hero.id)) continue;
    if (reach > 0 && !isExposedTo(hero, enemy.x, enemy.middleY)) continue;
    const outcome = deliver(hero, 'melee', blow, enemy.facing);
    if (outcome !== 'missed') enemy.struck = [...enemy.struck, hero.id];
    if (outcome === 'parried') enemy.brain.send('parried');
  }
}

/** Hurts any hero who touches it, and is thrown back by a guard. */
export function sting(enemy: Enemy, blow: Blow): void {
  const { heroes } = enemy.world;
  for (let index = 0; index < heroes.length; index++) {
    const hero = heroes[index] as Hero;
    if (!reaches(enemy, hero, 0)) continue;
    const outcome = deliver(hero, 'melee', blow, hero.x - enemy.x);
    if (outcome === 'parried') enemy.brain.send('parried');
    if (outcome === 'blocked') enemy.brain.send('repelled');
  }
}

function reaches(enemy: Enemy, hero: Hero, reach: number): boolean {
  const x = enemy.x + (enemy.facing * reach) / 2;
  const width = enemy.width + reach;
  enemy.world.onStrike?.(x, enemy.y, width, enemy.height);
  // It strikes before it moves, so its way here is its last move, and any ride that it has had since.
  const dx = perTick(enemy.vx) + enemy.x - enemy.lastX;
  const dy = perTick(enemy.vy) + enemy.y - enemy.lastY;
  return touchesHurtbox(hero, x, enemy.y, width, enemy.height, dx, dy);
}
