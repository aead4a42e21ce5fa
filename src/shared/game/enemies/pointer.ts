import { condition, go, otherwise, stay } from '#state';
import { deliver } from '../combat/hit';
import type { Entity } from '../entity';
import { fits } from '../physics/collision';
import { crosses } from '../physics/lines';
import { recoveryState, strikeState, windUpState } from './attack-states';
import { deflect, takeDamage } from './blows';
import { enemyChart } from './brain';
import { defineEnemy, type Enemy } from './enemy';
import { holdTheLine } from './moves';
import { aimAtHero, spotsHero } from './senses';
import type { EnemyCondition, HitCondition } from './traits';

const range = 220;
const aimTicks = 72;
/** The aim stops following its target this long before the beam, so a late move dodges it. */
const lockTicks = 16;
const restTicks = 50;
const beam = { damage: 1, strain: 0, unblockable: true, length: 240, ticks: 10 };
/** What the beam does to switches and to other enemies. */
const scorch = { damage: 4, strain: 0 };
/** The beam is traced in steps shorter than the thinnest wall. */
const step = 4;
/** While its target is no further than this to one side of it, the shield is overhead and covers both sides. */
const overhead = 6;

/** The shield is always on its target's side, so only a blow that travels toward the target gets by. */
const missesShield: HitCondition = condition(
  'missesShield',
  (enemy, hit) => (enemy.target.x - enemy.x) * Math.sign(hit.direction) > enemy.width / 2 + overhead,
);

/** How far the beam goes along its aim before it meets a wall. */
export function beamLength({ world, x, middleY, aimX, aimY }: Enemy): number {
  let along = 0;
  while (along < beam.length && fits(world, x + aimX * along, middleY + aimY * along, 1, 1)) along += step;
  return along;
}

function isTracking({ brain }: Enemy): boolean {
  return brain.elapsed < aimTicks - lockTicks;
}

/** It starts its aim over, so that whoever it turns to has the whole warning. */
const mustTurn: EnemyCondition = condition(
  'mustTurn',
  (enemy) => isTracking(enemy) && (enemy.target.x - enemy.x) * enemy.facing < -enemy.width / 2,
);

function track(enemy: Enemy): void {
  if (isTracking(enemy)) aimAtHero(enemy);
}

function burn(enemy: Enemy): void {
  const { x, middleY, aimX, aimY, world } = enemy;
  const along = beamLength(enemy);
  const isFresh = (other: Entity): boolean =>
    other !== enemy &&
    !enemy.struck.includes(other.id) &&
    crosses(other, x, middleY, x + aimX * along, middleY + aimY * along);
  for (const target of world.registry.targetable.filter(isFresh)) deliver(target, 'melee', beam, aimX);
  for (const other of world.registry.hittable.filter(isFresh)) {
    enemy.struck = [...enemy.struck, other.id];
    deliver(other, 'charged', scorch, aimX);
  }
}

export const pointerChart = enemyChart({
  name: 'Pointer',
  initial: 'Shielded',
  states: {
    Shielded: {
      initial: 'Point',
      update: holdTheLine,
      on: {
        hit: [
          [missesShield, stay(takeDamage)],
          [otherwise, stay(deflect)],
        ],
      },
    },
    Point: {
      parent: 'Shielded',
      tags: ['calm'],
      enter: aimAtHero,
      update: aimAtHero,
      when: [[spotsHero(range), go('Aim')]],
    },
    ...windUpState('Aim', {
      parent: 'Shielded',
      blow: beam,
      ticks: aimTicks,
      enter: (enemy) => enemy.announce('pointerAim', enemy.aimX, enemy.aimY),
      update: track,
      when: [[mustTurn, go('Point')]],
      next: 'Beam',
    }),
    ...strikeState('Beam', {
      parent: 'Shielded',
      ticks: beam.ticks,
      enter: (enemy) => enemy.announce('pointerBeam', enemy.aimX, enemy.aimY),
      update: burn,
      next: 'Rest',
    }),
    ...recoveryState('Rest', { parent: 'Shielded', ticks: restTicks, update: aimAtHero, next: 'Point' }),
  },
});

/** Keeps its shield and its beam on its target. Call a decoy to turn it, or to aim it at a switch or an enemy. */
export const pointer = defineEnemy({
  type: 'pointer',
  since: 2,
  width: 28,
  height: 30,
  health: 3,
  medium: 'air',
  isTool: true,
  chart: pointerChart,
});
