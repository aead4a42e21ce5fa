/** What an enemy can do with its body. */

import { type Blow, deliver } from '../combat/hit';
import { touchesHurtbox } from '../combat/hurtbox';
import { perTick } from '../maths';
import type { Body } from '../physics/body';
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
  if (enemy.vx !== 0) march(enemy, 0);
}

export function turnAround(enemy: Enemy): void {
  enemy.facing = enemy.facing > 0 ? -1 : 1;
}

/** Shoves back any hero who is against its shield. */
export function holdTheLine(enemy: Enemy): void {
  const { targetable } = enemy.world.registry;
  for (let index = 0; index < targetable.length; index++) {
    const target = targetable[index] as Body;
    const ahead = (target.x - enemy.x) * enemy.facing;
    if (ahead <= 0 || !target.alive || !target.overlaps(enemy)) continue;
    moveX(target.motion, enemy.facing * Math.min(shoveSpeed, (enemy.width + target.width) / 2 - ahead));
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
  const { targetable } = enemy.world.registry;
  for (let index = 0; index < targetable.length; index++) {
    const target = targetable[index] as Body;
    if (!reaches(enemy, target, reach) || enemy.struck.includes(target.id)) continue;
    if (reach > 0 && !isExposedTo(target, enemy.x, enemy.middleY)) continue;
    const outcome = deliver(target, 'melee', blow, enemy.facing);
    if (outcome !== 'missed') enemy.struck = [...enemy.struck, target.id];
    if (outcome === 'parried') enemy.brain.send('parried');
  }
}

/** Hurts any hero who touches it, and is thrown back by a guard. */
export function sting(enemy: Enemy, blow: Blow): void {
  const { targetable } = enemy.world.registry;
  for (let index = 0; index < targetable.length; index++) {
    const target = targetable[index] as Body;
    if (!reaches(enemy, target, 0)) continue;
    const outcome = deliver(target, 'melee', blow, target.x - enemy.x);
    if (outcome === 'parried') enemy.brain.send('parried');
    if (outcome === 'blocked') enemy.brain.send('repelled');
  }
}

function reaches(enemy: Enemy, target: Body, reach: number): boolean {
  const { motion } = enemy;
  const x = motion.x + (enemy.facing * reach) / 2;
  const width = motion.width + reach;
  enemy.world.onStrike?.(x, motion.y, width, motion.height);
  // It strikes before it moves, so its way here is its last move, and any ride that it has had since.
  const dx = perTick(motion.vx) + motion.x - motion.lastX;
  const dy = perTick(motion.vy) + motion.y - motion.lastY;
  return touchesHurtbox(target, x, motion.y, width, motion.height, dx, dy);
}
