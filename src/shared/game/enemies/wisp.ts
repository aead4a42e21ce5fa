import { both, condition, go } from '#state';
import { cosine, sine } from '../maths';
import { recoveryState, strikeState, windUpState } from './attack-states';
import { enemyChart } from './brain';
import { defineEnemy, type Enemy } from './enemy';
import { glide, sting } from './moves';
import { aimAt, aimAtHero, faceHero, heroWithin, losesHero, spotsHero } from './senses';
import type { EnemyCondition } from './traits';

const range = 150;
const speed = 70;
/** It stalks from this far above and beside the hero. */
const perch = 52;
const stalkTicks = 50;
const windUpTicks = 34;
const retreatTicks = 44;
/** At rest it flies a figure of eight. */
const loop = { x: 14, y: 6, ticks: 240 };
/** This near to a place, along either axis, it has arrived. */
const slack = 3;
const swoop = { damage: 1, strain: 25, speed: 250, from: 110, ticks: 32 };

const hasStalked: EnemyCondition = condition('hasStalked', (enemy) => enemy.brain.ticks >= stalkTicks);

/** Flies toward a place in whichever of the eight directions is nearest. */
function flyTo(enemy: Enemy, x: number, y: number, pace: number): void {
  const dx = Math.abs(x - enemy.x) > slack ? Math.sign(x - enemy.x) : 0;
  const dy = Math.abs(y - enemy.y) > slack ? Math.sign(y - enemy.y) : 0;
  if (dx === 0 && dy === 0) return;
  aimAt(enemy, enemy.x + dx * 8, enemy.middleY + dy * 8);
  glide(enemy, pace);
}

function circleHome(enemy: Enemy): void {
  const turns = enemy.brain.ticks / loop.ticks;
  flyTo(
    enemy,
    enemy.homeX + loop.x * sine(turns),
    enemy.homeY + loop.y - loop.y * cosine(2 * turns),
    speed / 2,
  );
}

function stalk(enemy: Enemy): void {
  const hero = enemy.target;
  flyTo(enemy, hero.x + (enemy.x < hero.x ? -perch : perch), hero.middleY - perch + enemy.height / 2, speed);
  faceHero(enemy);
}

export const wispChart = enemyChart({
  name: 'Wisp',
  initial: 'Aloft',
  states: {
    Aloft: { initial: 'Drift', update: (enemy) => sting(enemy, swoop) },
    Drift: { parent: 'Aloft', tags: ['calm'], update: circleHome, when: [[spotsHero(range), go('Stalk')]] },
    Stalk: {
      parent: 'Aloft',
      update: stalk,
      when: [
        [both(hasStalked, heroWithin(swoop.from)), go('WindUp')],
        [losesHero(range), go('Drift')],
      ],
    },
    ...windUpState('WindUp', {
      parent: 'Aloft',
      blow: swoop,
      ticks: windUpTicks,
      update: aimAtHero,
      next: 'Swoop',
    }),
    ...strikeState('Swoop', {
      parent: 'Aloft',
      ticks: swoop.ticks,
      update: (enemy) => glide(enemy, swoop.speed),
      next: 'Retreat',
    }),
    ...recoveryState('Retreat', {
      parent: 'Aloft',
      ticks: retreatTicks,
      update: (enemy) => flyTo(enemy, enemy.homeX, enemy.homeY, speed),
      next: 'Stalk',
    }),
  },
});

/** Flies in eight directions, and swoops. Aim at it. */
export const wisp = defineEnemy({
  type: 'wisp',
  width: 14,
  height: 14,
  health: 2,
  medium: 'air',
  chart: wispChart,
});
