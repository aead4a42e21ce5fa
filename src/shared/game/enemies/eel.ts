import { both, condition, go, not } from '#state';
import { perTick, sine } from '../maths';
import { isWaterOrRock } from '../physics/water';
import { recoveryState, strikeState, windUpState } from './attack-states';
import { enemyChart } from './brain';
import { defineEnemy, type Enemy } from './enemy';
import { glide, strike } from './moves';
import { aimAt, aimAtHero, heroWithin, losesHero, spotsHero } from './senses';
import type { EnemyCondition } from './traits';

const range = 170;
const speed = 85;
const windUpTicks = 36;
/** It stops following the hero this long before it lunges. */
const lockTicks = 12;
const recoverTicks = 56;
/** At rest it sways this far to each side of its home, once in this long. */
const sway = { reach: 28, ticks: 300 };
const bite = { damage: 1, strain: 0, unblockable: true, speed: 360, from: 70, ticks: 22 };

const heroInWater: EnemyCondition = condition('heroInWater', (enemy) => enemy.target.inWater);

/** Swims the way it aims, but never out of the water. */
function swim(enemy: Enemy, pace: number): void {
  if (!enemy.inWater) return;
  glide(enemy, pace);
  stayUnder(enemy);
}

function stayUnder(enemy: Enemy): void {
  if (!enemy.inWater) return;
  const { world } = enemy;
  if (!isWaterOrRock(world, enemy.x + perTick(enemy.vx), enemy.middleY)) enemy.vx = 0;
  if (!isWaterOrRock(world, enemy.x, enemy.top + perTick(enemy.vy))) enemy.vy = Math.max(0, enemy.vy);
}

function lurk(enemy: Enemy): void {
  aimAt(
    enemy,
    enemy.homeX + sway.reach * sine(enemy.brain.ticks / sway.ticks),
    enemy.homeY - enemy.height / 2,
  );
  swim(enemy, speed / 3);
}

export const eelChart = enemyChart({
  name: 'Eel',
  initial: 'Submerged',
  states: {
    Submerged: { initial: 'Lurk', update: stayUnder },
    Lurk: {
      parent: 'Submerged',
      tags: ['calm'],
      update: lurk,
      when: [[both(heroInWater, spotsHero(range)), go('Hunt')]],
    },
    Hunt: {
      parent: 'Submerged',
      update(enemy) {
        aimAtHero(enemy);
        swim(enemy, speed);
      },
      when: [
        [not(heroInWater), go('Lurk')],
        [heroWithin(bite.from), go('WindUp')],
        [losesHero(range), go('Lurk')],
      ],
    },
    ...windUpState('WindUp', {
      parent: 'Submerged',
      blow: bite,
      ticks: windUpTicks,
      update(enemy) {
        if (enemy.brain.elapsed < windUpTicks - lockTicks) aimAtHero(enemy);
      },
      next: 'Lunge',
    }),
    ...strikeState('Lunge', {
      parent: 'Submerged',
      ticks: bite.ticks,
      update(enemy) {
        swim(enemy, bite.speed);
        strike(enemy, bite);
      },
      next: 'Recover',
    }),
    ...recoveryState('Recover', { parent: 'Submerged', ticks: recoverTicks, next: 'Lurk' }),
  },
});

/** Hunts in water, with a bite that cannot be blocked. Swim, and dodge. */
export const eel = defineEnemy({
  type: 'eel',
  width: 28,
  height: 10,
  health: 4,
  medium: 'water',
  chart: eelChart,
});
