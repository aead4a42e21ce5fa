/** What an enemy can tell about the hero and the ground. */

import { Cell } from '#level/level';
import { type Condition, condition } from '#state';
import { length } from '../maths';
import { noFloor } from '../motion';
import { fitsShifted, floorAt } from '../physics/collision';
import { inSight } from '../physics/lines';
import type { Enemy } from './enemy';

/** Tracing a line of sight is the slowest thing that an enemy does, so each looks only this often. */
const glanceTicks = 6;

function glances(enemy: Enemy): boolean {
  return (enemy.world.clock + enemy.id) % glanceTicks === 0;
}

/** Only a hero this near in height has the enemy in the picture, and nothing attacks from outside it. */
const fairHeight = 150;

function sees(enemy: Enemy, range: number, rise: number): boolean {
  const hero = enemy.target;
  return (
    hero.alive && Math.abs(hero.y - enemy.y) < rise && enemy.distanceTo(hero) < range && inSight(enemy, hero)
  );
}

export function spotsHero(range: number, rise: number = fairHeight): Condition<Enemy> {
  return condition('spotsHero', (enemy) => glances(enemy) && sees(enemy, range, rise));
}

/** An enemy keeps a hero in mind from this many times further off than it notices one. */
const memory = { range: 1.3, rise: 1.5 };

export function losesHero(range: number, rise: number = fairHeight): Condition<Enemy> {
  return condition(
    'losesHero',
    (enemy) => glances(enemy) && !sees(enemy, range * memory.range, rise * memory.rise),
  );
}

export function heroWithin(range: number): Condition<Enemy> {
  return condition('heroInReach', (enemy) => enemy.target.alive && enemy.distanceTo(enemy.target) < range);
}

export const heroInSight: Condition<Enemy> = condition('heroInSight', (enemy) =>
  inSight(enemy, enemy.target),
);

/** How far ahead of itself a walker feels for the floor. */
const toeLength = 2;

export function hasFloorAhead(enemy: Enemy, direction: number): boolean {
  const { x, y, width } = enemy.motion;
  const toe = x + direction * (width / 2 + toeLength);
  return (
    floorAt(enemy.world, toe - 1, toe + 1, y) !== noFloor && !enemy.world.terrain.has(Cell.spikes, toe, y - 1)
  );
}

/** A wall, a drop or spikes. */
export function isBlocked(enemy: Enemy): boolean {
  return enemy.onFloor && (!hasFloorAhead(enemy, enemy.facing) || !fitsShifted(enemy, enemy.facing, 0));
}

export const atAnEdge: Condition<Enemy> = condition('atAnEdge', isBlocked);

export function faceHero(enemy: Enemy): void {
  enemy.facing = enemy.target.x < enemy.x ? -1 : 1;
}

/** A place this nearly overhead does not turn it round, or it would flicker. */
const overhead = 2;

export function aimAt(enemy: Enemy, x: number, y: number): void {
  const dx = x - enemy.x;
  const dy = y - enemy.middleY;
  const distance = length(dx, dy);
  if (distance < 1) return;
  enemy.aimX = dx / distance;
  enemy.aimY = dy / distance;
  if (Math.abs(dx) > overhead) enemy.facing = dx < 0 ? -1 : 1;
}

export function aimAtHero(enemy: Enemy): void {
  const hero = enemy.target;
  aimAt(enemy, hero.x, hero.middleY);
}
