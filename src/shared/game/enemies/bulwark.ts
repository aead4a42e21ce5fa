import { both, condition, go, not, stay } from '#state';
import { recoveryState, strikeState, windUpState } from './attack-states';
import { deflect } from './blows';
import { enemyChart, fromTheFront } from './brain';
import { defineEnemy } from './enemy';
import { halt, holdTheLine, march, strike, turnAround } from './moves';
import { atAnEdge, heroInSight, heroWithin, spotsHero } from './senses';
import type { EnemyCondition } from './traits';

const range = 150;
const rise = 56;
const speed = 30;
const turnTicks = 64;
const windUpTicks = 40;
const recoverTicks = 50;
const bash = { damage: 1, strain: 0, unblockable: true, reach: 8, speed: 170, from: 46, ticks: 12 };

const heroAhead: EnemyCondition = condition(
  'heroAhead',
  (enemy) => (enemy.target.x - enemy.x) * enemy.facing > 0,
);

/** With the hero in front of it, it holds an edge instead of turning its back. */
const unwatched: EnemyCondition = not(both(heroAhead, heroWithin(range * 2)));

export const bulwarkChart = enemyChart({
  name: 'Bulwark',
  initial: 'Shielded',
  states: {
    Shielded: { initial: 'March', update: holdTheLine, on: { hit: [[fromTheFront, stay(deflect)]] } },
    March: {
      parent: 'Shielded',
      tags: ['calm'],
      update: (enemy) => march(enemy, speed),
      when: [
        [both(both(heroAhead, heroWithin(bash.from)), heroInSight), go('WindUp')],
        [both(not(heroAhead), spotsHero(range, rise)), go('Turn')],
        [both(atAnEdge, unwatched), go('Turn')],
      ],
    },
    Turn: { parent: 'Shielded', update: halt, after: [turnTicks, go('March', turnAround)] },
    ...windUpState('WindUp', {
      parent: 'Shielded',
      blow: bash,
      ticks: windUpTicks,
      update: halt,
      next: 'Bash',
    }),
    ...strikeState('Bash', {
      parent: 'Shielded',
      ticks: bash.ticks,
      update(enemy) {
        march(enemy, bash.speed);
        strike(enemy, bash, bash.reach);
      },
      next: 'Recover',
    }),
    ...recoveryState('Recover', { parent: 'Shielded', ticks: recoverTicks, update: halt, next: 'March' }),
  },
});

/** A shield in front, and slow to turn. Get behind it, or Dive. */
export const bulwark = defineEnemy({
  type: 'bulwark',
  width: 22,
  height: 30,
  health: 4,
  medium: 'ground',
  chart: bulwarkChart,
});
