import { condition, go, not, stay } from '#state';
import { type Box, overlap } from '../entity';
import { eraseEchoes } from '../hero/echoes';
import { length } from '../maths';
import type { Body } from '../physics/body';
import { moveX } from '../physics/collision';
import { isExposedTo } from '../physics/lines';
import { recoveryState, strikeState, windUpState } from './attack-states';
import { bounceOff, deflect, takeDamage } from './blows';
import { enemyChart } from './brain';
import { defineEnemy, Enemy } from './enemy';
import { glide, strike } from './moves';
import { aimAt } from './senses';
import type { EnemyCondition } from './traits';

/** How far off it notices an echo, and a hero. */
const range = { echo: 240, hero: 72 };
const speed = 64;
const gapeTicks = 36;
const chewTicks = 50;
/** Twice as long as a called echo could have held the plate that it lands on. */
const gluttedTicks = 480;
/** It swallows a called echo from this far outside its own box. */
const baitReach = 4;
/** This near to its home, it has arrived. */
const slack = 8;
const gulp = { damage: 1, strain: 30, speed: 320, from: 44, ticks: 14 };

class Collector extends Enemy {
  /** It must wake for an echo that the hero has left behind. */
  override get reach(): number {
    return Math.max(super.reach, range.echo);
  }

  override get hasWeight(): boolean {
    return this.alive && this.brain.bottom.hasTag('exposed');
  }
}

function distanceTo(enemy: Enemy, { x, y, height }: Box): number {
  return length(x - enemy.x, y - height / 2 - enemy.middleY);
}

function notices(enemy: Enemy, box: Box, within: number): boolean {
  return distanceTo(enemy, box) < within && isExposedTo(enemy, box.x, box.y - box.height / 2);
}

/** What it goes for: a called echo, or else the oldest banked one, or else a hero who comes close. */
export function preyOf(enemy: Enemy): Box | undefined {
  const { called, heroes } = enemy.world.registry;
  const banked = heroes.flatMap(({ echoes }) => echoes).sort((one, other) => one.tick - other.tick);
  return (
    called.find((echo) => echo.alive && notices(enemy, echo, range.echo)) ??
    banked.find(({ hero }) => notices(enemy, hero, range.echo))?.hero ??
    heroes.find((hero) => hero.alive && notices(enemy, hero, range.hero))
  );
}

function baitInReach(enemy: Enemy): Body | undefined {
  return enemy.world.registry.called.find((echo) => echo.alive && echo.overlaps(enemy, baitReach));
}

const hasPrey: EnemyCondition = condition('hasPrey', (enemy) => preyOf(enemy) !== undefined);
const tookBait: EnemyCondition = condition('tookBait', (enemy) => baitInReach(enemy) !== undefined);
const preyInReach: EnemyCondition = condition('preyInReach', (enemy) => {
  const prey = preyOf(enemy);
  return prey !== undefined && distanceTo(enemy, prey) < gulp.from;
});

function aimAtPrey(enemy: Enemy): void {
  const prey = preyOf(enemy);
  if (prey) aimAt(enemy, prey.x, prey.y - prey.height / 2);
}

function hunt(enemy: Enemy): void {
  aimAtPrey(enemy);
  glide(enemy, speed);
}

function driftHome(enemy: Enemy): void {
  if (length(enemy.homeX - enemy.x, enemy.homeY - enemy.y) < slack) return;
  aimAt(enemy, enemy.homeX, enemy.homeY - enemy.height / 2);
  glide(enemy, speed / 2);
}

function lunge(enemy: Enemy): void {
  enemy.vx = enemy.aimX * gulp.speed;
  enemy.vy = enemy.aimY * gulp.speed;
}

function bite(enemy: Enemy): void {
  for (const hero of enemy.world.heroes) {
    const eaten = hero.echoes.find((echo) => overlap(echo.hero, enemy));
    if (!eaten) continue;
    eraseEchoes(hero, (echo) => echo === eaten);
    enemy.announce('collectorEat', enemy.facing);
  }
  strike(enemy, gulp);
}

/** It stops just where the bait was, so that the player chooses where it lands. */
function swallowBait(enemy: Enemy): void {
  const bait = baitInReach(enemy) as Body;
  moveX(enemy.motion, bait.x - enemy.x);
  enemy.vx = enemy.vy = 0;
  bait.crush();
  enemy.announce('collectorChoke', enemy.facing);
}

export const collectorChart = enemyChart({
  name: 'Collector',
  initial: 'Armoured',
  states: {
    Armoured: { initial: 'Drift', on: { hit: stay(deflect), parried: go('Chew', bounceOff) } },
    Drift: { parent: 'Armoured', tags: ['calm'], update: driftHome, when: [[hasPrey, go('Hunt')]] },
    Hunt: {
      parent: 'Armoured',
      enter: (enemy) => enemy.announce('collectorScent', enemy.facing),
      update: hunt,
      when: [
        [preyInReach, go('Gape')],
        [not(hasPrey), go('Drift')],
      ],
    },
    ...windUpState('Gape', {
      parent: 'Armoured',
      blow: gulp,
      ticks: gapeTicks,
      update: aimAtPrey,
      next: 'Bite',
    }),
    Bite: { parent: 'Armoured', initial: 'Gulp', when: [[tookBait, go('Glutted', swallowBait)]] },
    ...strikeState('Gulp', { parent: 'Bite', ticks: gulp.ticks, enter: lunge, update: bite, next: 'Chew' }),
    ...recoveryState('Chew', { parent: 'Armoured', ticks: chewTicks, next: 'Drift' }),
    Glutted: {
      tags: ['exposed'],
      update: (enemy) => enemy.fall(),
      on: { hit: stay(takeDamage) },
      after: [gluttedTicks, go('Drift')],
    },
  },
});

/** Eats banked echoes, oldest first. A called echo is too much for it: it drops, heavy and open to attack. */
export const collector = defineEnemy({
  type: 'collector',
  since: 2,
  width: 28,
  height: 26,
  health: 4,
  medium: 'air',
  body: Collector,
  isTool: true,
  chart: collectorChart,
});
