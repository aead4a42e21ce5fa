import { footOf } from '#level/geometry';
import type { LevelObject } from '#level/level';
import { channelsOf } from '#level/object-form';
import { both, type Condition, condition, go, otherwise, stay } from '#state';
import { t } from '#words';
import { type Blow, deliver } from '../combat/hit';
import { Shot } from '../combat/shot';
import { length } from '../maths';
import type { Body } from '../physics/body';
import { crosses } from '../physics/lines';
import { recoveryState, strikeState, windUpState } from './attack-states';
import { deflect, takeDamage } from './blows';
import { enemyChart, fromTheFront } from './brain';
import { defineEnemy, Enemy, type Species } from './enemy';
import { aimAtHero, spotsHero } from './senses';
import type { EnemyCondition } from './traits';

const range = 200;
const mendTicks = 28;
const aimTicks = 44;
const throwTicks = 10;
const restTicks = 80;
const bolt = { speed: 150, ticks: 150, size: 8, damage: 1, strain: 30 };
/** It starts when someone is within `from` of the line between the two. */
const arc = { damage: 1, strain: 0, unblockable: true, from: 24, windUpTicks: 30, ticks: 20 };

function distanceBetween(one: LevelObject, other: LevelObject): number {
  const [from, to] = [footOf(one), footOf(other)];
  return length(to.x - from.x, to.y - from.y);
}

/** The nearest other twin in the map that has the same channel. */
function partnerIn(objects: readonly LevelObject[], twin: LevelObject): LevelObject | undefined {
  return objects
    .filter((other) => other.type === twin.type && other.id !== twin.id)
    .filter((other) => channelsOf(other)[0] === channelsOf(twin)[0])
    .sort((one, other) => distanceBetween(twin, one) - distanceBetween(twin, other))[0];
}

export class Twin extends Enemy {
  readonly partnerSpec = partnerIn(this.world.level.objects, { ...this.spec, id: this.origin });

  /** It is found by its `origin`, which a copy made by a scope shares. One that is standing comes first. */
  get partner(): Enemy | undefined {
    const partners = this.world.registry.enemies.filter(
      ({ origin, gone }) => origin === this.partnerSpec?.id && !gone,
    );
    return partners.find((other) => !isDown(other)) ?? partners[0];
  }

  /** Each is awake whenever the other could be struck. */
  override get reach(): number {
    return this.partnerSpec ? 2 * distanceBetween(this.spec, this.partnerSpec) : 0;
  }

  /** No blow takes the last of its health. Only the fall of both does. */
  override suffer(_blow: Blow): void {
    this.health = 1;
    this.posture = 0;
  }
}

export function isDown({ brain }: Enemy): boolean {
  return brain.bottom.hasTag('exposed');
}

function isOnTheLine(enemy: Twin, { x, y, width, height, alive }: Body, margin: number): boolean {
  const { partner } = enemy;
  const box = { x, y: y + margin, width, height: height + 2 * margin };
  return alive && partner !== undefined && crosses(box, enemy.x, enemy.middleY, partner.x, partner.middleY);
}

const wounded: EnemyCondition = condition('wounded', (enemy) => enemy.health < enemy.species.health);
const heroAhead: EnemyCondition = condition(
  'heroAhead',
  (enemy) => (enemy.target.x - enemy.x) * enemy.facing > enemy.width / 2,
);
const heroBetween: Condition<Twin> = condition('heroBetween', (enemy) =>
  enemy.world.registry.targetable.some((target) => isOnTheLine(enemy, target, arc.from)),
);

function turnBackOnPartner(enemy: Twin): void {
  const { partnerSpec } = enemy;
  const side = partnerSpec ? enemy.homeX - footOf(partnerSpec).x : 0;
  if (side !== 0) enemy.facing = enemy.aimX = side < 0 ? -1 : 1;
  enemy.aimY = 0;
}

/** It never turns round to follow a hero, which would show its face to the wrong side. */
function track(enemy: Enemy): void {
  if (heroAhead.test(enemy, undefined)) aimAtHero(enemy);
}

function throwBolt(enemy: Enemy): void {
  Shot.fire(enemy, 'hostile', bolt, enemy.x, enemy.middleY, enemy.aimX, enemy.aimY);
  enemy.announce('enemyFire', enemy.aimX, enemy.aimY);
}

function shock(enemy: Twin): void {
  for (const target of enemy.world.registry.targetable) {
    if (isOnTheLine(enemy, target, 0)) deliver(target, 'melee', arc, target.x - enemy.x);
  }
}

function fallTogether(enemy: Twin): void {
  const { partner } = enemy;
  if (partner && !isDown(partner)) {
    enemy.announce('twinDown', enemy.facing);
    return;
  }
  partner?.crush();
  enemy.crush();
}

function mend(enemy: Enemy): void {
  enemy.health = enemy.species.health;
  enemy.announce('twinMend', enemy.facing);
}

export const twinsChart = enemyChart({
  name: 'Twin',
  initial: 'Standing',
  states: {
    Standing: {
      initial: 'Watch',
      enter: turnBackOnPartner,
      when: [[wounded, go('Down')]],
      on: {
        hit: [
          [fromTheFront, go('Down', takeDamage)],
          [otherwise, stay(deflect)],
        ],
      },
    },
    Watch: {
      parent: 'Standing',
      tags: ['calm'],
      when: [
        [heroBetween, go('Charge')],
        [both(heroAhead, spotsHero(range)), go('Aim')],
      ],
    },
    ...windUpState('Aim', {
      parent: 'Standing',
      blow: bolt,
      ticks: aimTicks,
      update: track,
      when: [[heroBetween, go('Charge')]],
      next: 'Throw',
    }),
    Throw: { parent: 'Standing', enter: throwBolt, after: [throwTicks, go('Rest')] },
    ...windUpState('Charge', { parent: 'Standing', blow: arc, ticks: arc.windUpTicks, next: 'Arc' }),
    ...strikeState('Arc', {
      parent: 'Standing',
      ticks: arc.ticks,
      enter: (enemy) => enemy.announce('twinArc', -enemy.facing),
      update: shock,
      next: 'Rest',
    }),
    ...recoveryState('Rest', { parent: 'Standing', ticks: restTicks, next: 'Watch' }),
    Down: {
      tags: ['exposed'],
      enter: fallTogether,
      on: { hit: stay(deflect) },
      after: [mendTicks, go('Standing', mend)],
    },
  },
});

/** Two that hang back to back. A blow to the face fells one, and the other mends it, unless both are down at once. */
export const twins: Species<'twins'> = {
  ...defineEnemy({
    type: 'twins',
    since: 2,
    width: 20,
    height: 32,
    health: 2,
    medium: 'air',
    body: Twin,
    chart: twinsChart,
  }),
  check(twin, objects) {
    const partner = partnerIn(objects, twin);
    if (partner && partnerIn(objects, partner)?.id === twin.id) return undefined;
    return [t('It has no twin.'), t('Place twins in twos, and give each pair a channel of its own.')];
  },
};
