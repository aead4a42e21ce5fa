import { both, condition, go, not, otherwise, pop, push, stay } from '#state';
import type { Hit } from '../combat/hit';
import type { Box } from '../entity';
import { length } from '../maths';
import { fits } from '../physics/collision';
import { isSuppressed } from '../props/fields';
import { recoveryState, strikeState, windUpState } from './attack-states';
import { reel } from './blows';
import { enemyChart } from './brain';
import { defineEnemy, type Enemy } from './enemy';
import { halt, march, strike } from './moves';
import { faceHero, heroWithin, losesHero, spotsHero } from './senses';
import type { EnemyCondition } from './traits';

const range = 150;
const rise = 56;
const speed = 105;
/** It goes no further than this from its echo. */
const leash = 190;
/** Nearer to its echo than this, a pop does not interrupt it. */
const stride = 32;
/** A called echo this near to its own is in the way. */
const elbowRoom = 6;
const pushTicks = 16;
const windUpTicks = 28;
const recoverTicks = 36;
const jab = { damage: 1, strain: 30, reach: 20, speed: 170, from: 46, ticks: 9 };

/** Its echo is its home, which each push moves to where it stands. */
export function echoOf({ homeX, homeY, width, height }: Enemy): Box {
  return { x: homeX, y: homeY, width, height };
}

/** A pop is refused if the echo is in a wall, a crate or a null field, or a called echo stands in it. */
export function canPop(enemy: Enemy): boolean {
  const { world } = enemy;
  const echo = echoOf(enemy);
  return (
    fits(world, echo.x, echo.y, echo.width, echo.height) &&
    !isSuppressed('echoes', world, echo) &&
    !world.registry.called.some((other) => other.alive && other.overlaps(echo, elbowRoom))
  );
}

function distanceFromEcho({ x, y, homeX, homeY }: Enemy): number {
  return length(x - homeX, y - homeY);
}

const echoIsClear: EnemyCondition = condition('echoIsClear', canPop);
const nearItsEcho: EnemyCondition = condition('nearItsEcho', (enemy) => distanceFromEcho(enemy) < stride);
const strayed: EnemyCondition = condition('strayed', (enemy) => distanceFromEcho(enemy) > leash);

/** It sees a hero coming, so a hero cannot be what waits at its echo. */
const heroAtItsEcho: EnemyCondition = condition(
  'heroAtItsEcho',
  (enemy) =>
    distanceFromEcho(enemy) >= stride && enemy.world.heroes.some((hero) => hero.overlaps(echoOf(enemy))),
);

function keepEchoUnderfoot(enemy: Enemy): void {
  halt(enemy);
  enemy.homeX = enemy.x;
  enemy.homeY = enemy.y;
}

function snapBack(enemy: Enemy): void {
  const { x, y, homeX, homeY } = enemy;
  enemy.placeAt(homeX, homeY);
  enemy.vx = enemy.vy = enemy.posture = 0;
  enemy.sense();
  enemy.world.registry.targets.invalidate();
  enemy.announce('stutterPop', homeX - x, homeY - y);
}

function slipAway(enemy: Enemy, hit: Hit): void {
  hit.outcome = 'blocked';
  snapBack(enemy);
}

function failToPop(enemy: Enemy, hit: Hit): void {
  enemy.announce('stutterRefused', enemy.homeX - enemy.x, enemy.homeY - enemy.y);
  reel(enemy, hit);
}

function chase(enemy: Enemy): void {
  faceHero(enemy);
  march(enemy, Math.abs(enemy.target.x - enemy.x) > enemy.width ? speed : 0);
}

/** Its attack is a frame pushed over Watch, so going back to its echo is a pop in both senses. */
export const stutterChart = enemyChart({
  name: 'Stutter',
  initial: 'Watch',
  // Watch, Sortie, Stagger.
  maxDepth: 3,
  states: {
    Watch: {
      tags: ['calm'],
      update: keepEchoUnderfoot,
      when: [[spotsHero(range, rise), push('Sortie')]],
      on: {
        hit: [
          [echoIsClear, stay(slipAway)],
          [otherwise, push('Stagger', failToPop)],
        ],
      },
    },
    Sortie: {
      initial: 'Push',
      when: [
        [both(strayed, echoIsClear), pop(snapBack)],
        [both(heroAtItsEcho, echoIsClear), pop(snapBack)],
      ],
      on: {
        hit: [
          [not(echoIsClear), push('Stagger', failToPop)],
          [nearItsEcho, stay(slipAway)],
          [otherwise, pop(slipAway)],
        ],
        parried: [[echoIsClear, pop(snapBack)]],
      },
    },
    Push: {
      parent: 'Sortie',
      enter(enemy) {
        faceHero(enemy);
        enemy.announce('stutterPush', enemy.facing);
      },
      update: halt,
      after: [pushTicks, go('Chase')],
    },
    Chase: {
      parent: 'Sortie',
      update: chase,
      when: [
        [heroWithin(jab.from), go('WindUp')],
        [both(losesHero(range, rise), echoIsClear), pop(snapBack)],
      ],
    },
    ...windUpState('WindUp', {
      parent: 'Sortie',
      blow: jab,
      ticks: windUpTicks,
      enter: faceHero,
      update: halt,
      next: 'Jab',
    }),
    ...strikeState('Jab', {
      parent: 'Sortie',
      ticks: jab.ticks,
      update(enemy) {
        march(enemy, jab.speed);
        strike(enemy, jab, jab.reach);
      },
      next: 'Recover',
    }),
    ...recoveryState('Recover', { parent: 'Sortie', ticks: recoverTicks, update: halt, next: 'Chase' }),
  },
});

/** Pushes an echo before it attacks, and pops back to it unhurt when struck. Put something in the way of the pop. */
export const stutter = defineEnemy({
  type: 'stutter',
  since: 2,
  width: 18,
  height: 32,
  health: 4,
  medium: 'ground',
  isTool: true,
  chart: stutterChart,
});
