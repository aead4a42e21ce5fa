import { go, stay } from '#state';
import { deliver, type Hit } from '../combat/hit';
import type { Entity } from '../entity';
import { clamp, length } from '../maths';
import { isExposedTo } from '../physics/lines';
import { windUpState } from './attack-states';
import { enemyChart } from './brain';
import { defineEnemy, type Enemy } from './enemy';
import { halt, march } from './moves';
import { faceHero, heroWithin, losesHero, spotsHero } from './senses';

const range = 150;
const rise = 56;
const speed = 96;
const fuseTicks = 66;
/** A blow sends it this fast, and it skids to a stop. */
const kick = { speed: 130, rise: 170, braking: 900 };
export const blast = { damage: 2, strain: 0, unblockable: true, radius: 48, from: 22 };
/** What the blast does to floors, switches and other enemies. */
const wreck = { damage: 4, strain: 0 };

function chase(enemy: Enemy): void {
  faceHero(enemy);
  march(enemy, Math.abs(enemy.target.x - enemy.x) > enemy.width / 2 ? speed : 0);
}

function tumble(enemy: Enemy, hit: Hit): void {
  hit.outcome = 'blocked';
  enemy.vx = Math.sign(hit.direction) * kick.speed;
  enemy.vy = -kick.rise;
  enemy.announce('enemyHit', Math.sign(hit.direction));
}

function skid(enemy: Enemy): void {
  if (enemy.onFloor) enemy.accelerate(0, kick.braking);
}

function explode(enemy: Enemy): void {
  const { x, middleY, world } = enemy;
  const isCaught = (other: Entity): boolean =>
    other !== enemy &&
    !other.gone &&
    length(clamp(x, other.left, other.right) - x, clamp(middleY, other.top, other.y) - middleY) <
      blast.radius &&
    isExposedTo(other, x, middleY);
  enemy.announce('squibBlast', blast.radius);
  for (const target of world.registry.targetable.filter(isCaught))
    deliver(target, 'melee', blast, target.x - x);
  for (const other of world.registry.hittable.filter(isCaught)) {
    // A cracked floor takes no notice of a shot, and answers only to a Dive.
    if (deliver(other, 'charged', wreck, other.x - x) === 'missed') deliver(other, 'dive', wreck, 0);
  }
  enemy.crush();
}

export const squibChart = enemyChart({
  name: 'Squib',
  initial: 'Unlit',
  states: {
    Unlit: { initial: 'Wait', on: { hit: go('Lit', tumble) } },
    Wait: { parent: 'Unlit', tags: ['calm'], update: halt, when: [[spotsHero(range, rise), go('Chase')]] },
    Chase: {
      parent: 'Unlit',
      update: chase,
      when: [
        [heroWithin(blast.from), go('Lit')],
        [losesHero(range, rise), go('Wait')],
      ],
    },
    Lit: { initial: 'Fuse', on: { hit: stay(tumble) } },
    ...windUpState('Fuse', {
      parent: 'Lit',
      blow: blast,
      ticks: fuseTicks,
      enter: (enemy) => enemy.announce('squibFuse'),
      update: skid,
      next: 'Blast',
    }),
    Blast: { final: true, enter: explode },
  },
});

/** A firework on legs. Lead it or kick it to what needs breaking. It goes off once, unless a scope brings it back. */
export const squib = defineEnemy({
  type: 'squib',
  since: 2,
  width: 16,
  height: 28,
  health: 1,
  medium: 'ground',
  isTool: true,
  chart: squibChart,
});
