import { both, condition, go, not, pop, push, reenter, stay } from '#state';
import { recoveryState, strikeState, windUpState } from './attack-states';
import { deflect } from './blows';
import { enemyChart, fromTheFront, isSlash } from './brain';
import { defineEnemy, type Enemy } from './enemy';
import { halt, march, strike } from './moves';
import { faceHero, heroWithin, losesHero, spotsHero } from './senses';
import type { EnemyCondition, HitCondition } from './traits';

const range = 170;
const rise = 48;
const speed = 80;
const cutsInAString = 3;
const windUpTicks = 26;
const cutTicks = 8;
const recoverTicks = 44;
const guardTicks = 12;
const cut = { damage: 1, strain: 30, reach: 22, speed: 130, from: 38 };
const lunge = {
  damage: 1,
  strain: 0,
  unblockable: true,
  reach: 14,
  speed: 300,
  from: 80,
  windUpTicks: 40,
  ticks: 18,
};

const isShot: HitCondition = condition('isShot', (_, hit) => hit.kind === 'shot');
const meetsBlade: HitCondition = both(isShot, fromTheFront);

/** Once it has noticed the hero it turns a Slash from either side, and is open to one only while it reels. */
const unaware: HitCondition = condition(
  'unaware',
  (enemy, hit) => enemy.brain.hasTag('calm') && !fromTheFront.test(enemy, hit),
);
const turnsSlash = [isSlash, stay(deflect)] as const;

/** A string of cuts, then a lunge, and so on in turn. */
const lungeIsDue: EnemyCondition = condition('lungeIsDue', (enemy) => enemy.beat >= cutsInAString);

function approachHero(enemy: Enemy): void {
  faceHero(enemy);
  march(enemy, Math.abs(enemy.target.x - enemy.x) > enemy.width ? speed : 0);
}

export const duelistChart = enemyChart({
  name: 'Duelist',
  initial: 'Poised',
  // A stance, Guard, Stagger.
  maxDepth: 3,
  states: {
    Poised: {
      initial: 'Wait',
      on: {
        hit: [
          [meetsBlade, push('Guard', deflect)],
          [both(isSlash, not(unaware)), go('WindUp', deflect)],
        ],
      },
    },
    Wait: {
      parent: 'Poised',
      tags: ['calm'],
      update: halt,
      when: [[spotsHero(range, rise), go('Approach')]],
    },
    Approach: {
      parent: 'Poised',
      update: approachHero,
      when: [
        [both(lungeIsDue, heroWithin(lunge.from)), go('LungeWindUp')],
        [heroWithin(cut.from), go('WindUp')],
        [losesHero(range, rise), go('Wait')],
      ],
    },

    Attack: { initial: 'WindUp', on: { hit: [[meetsBlade, stay(deflect)], turnsSlash] } },
    ...windUpState('WindUp', {
      parent: 'Attack',
      blow: cut,
      ticks: windUpTicks,
      enter: faceHero,
      update: halt,
      next: 'Cut',
    }),
    ...strikeState('Cut', {
      parent: 'Attack',
      ticks: cutTicks,
      enter(enemy) {
        enemy.beat++;
      },
      update(enemy) {
        march(enemy, cut.speed);
        strike(enemy, cut, cut.reach);
      },
      next: 'WindUp',
      unless: [lungeIsDue, 'Recover'],
    }),
    ...windUpState('LungeWindUp', {
      parent: 'Attack',
      blow: lunge,
      ticks: lunge.windUpTicks,
      enter(enemy) {
        enemy.beat = 0;
        faceHero(enemy);
      },
      update: halt,
      next: 'Lunge',
    }),
    ...strikeState('Lunge', {
      parent: 'Attack',
      ticks: lunge.ticks,
      update(enemy) {
        march(enemy, lunge.speed);
        strike(enemy, lunge, lunge.reach);
      },
      next: 'Recover',
    }),

    Resting: { initial: 'Recover', on: { hit: [turnsSlash] } },
    ...recoveryState('Recover', { parent: 'Resting', ticks: recoverTicks, update: halt, next: 'Approach' }),
    Guard: {
      update: halt,
      on: { hit: [[meetsBlade, reenter('Guard', deflect)], turnsSlash] },
      after: [guardTicks, pop()],
    },
  },
});

/** Closes in, strings cuts together and blocks shots and blades. Parry the whole string, and its posture breaks. */
export const duelist = defineEnemy({
  type: 'duelist',
  width: 14,
  height: 28,
  health: 8,
  medium: 'ground',
  chart: duelistChart,
});
