/** What every enemy's chart has: being hit or parried pushes Stagger, which pops back to what it was doing. */

import { Chart, condition, go, otherwise, pop, push, reenter, stay } from '#state';
import { tuning } from '../tuning';
import { bounceOff, finish, losePosture, reel, takeDamage } from './blows';
import type { Enemy } from './enemy';
import { hasFloorAhead } from './senses';
import {
  type EnemyChart,
  type EnemyCondition,
  type EnemyData,
  type EnemyEvents,
  type EnemyState,
  type EnemyTag,
  enemyDefaults,
  enemyTags,
  type HitCondition,
} from './traits';

type Staggered = 'Stagger' | 'Flinch' | 'Broken';

const flinchTicks = 14;
const brokenTicks = 130;
const braking = 500;

export const postureBroke: EnemyCondition = condition(
  'postureBroke',
  (enemy) => enemy.posture >= tuning.maxPosture,
);

export const fromTheFront: HitCondition = condition(
  'fromTheFront',
  (enemy, hit) => hit.direction * enemy.facing < 0,
);

export const isDive: HitCondition = condition('isDive', (_, hit) => hit.kind === 'dive');

export const isSlash: HitCondition = condition('isSlash', (_, hit) => hit.kind === 'slash');

/** Its posture has given way, and for that long it is open to the finisher. */
export function brokenFor(ticks: number): EnemyState<never> {
  return {
    tags: ['broken', 'finishable'],
    enter: (enemy) => enemy.announce('stagger'),
    exit(enemy) {
      enemy.posture = 0;
    },
    on: {
      hit: [
        [isSlash, pop(finish)],
        [otherwise, stay(takeDamage)],
      ],
    },
    after: [ticks, pop()],
  };
}

const staggerStates: Record<Staggered, EnemyState<Staggered>> = {
  Stagger: {
    initial: 'Flinch',
    tags: ['staggered'],
    update(enemy) {
      enemy.accelerate(0, braking);
      // Recoil never carries a walker over the edge that it would have turned at.
      if (enemy.onFloor && !hasFloorAhead(enemy, Math.sign(enemy.vx))) enemy.vx = 0;
    },
    on: { parried: stay(), repelled: stay() },
    refuses: ['Stagger'],
  },
  Flinch: {
    parent: 'Stagger',
    when: [[postureBroke, go('Broken')]],
    on: { hit: reenter('Flinch', reel) },
    after: [flinchTicks, pop()],
  },
  Broken: { parent: 'Stagger', ...brokenFor(brokenTicks) },
};

interface Brain<Name extends string, Parent extends string, Owner> {
  readonly name: string;
  readonly initial: NoInfer<Name>;
  /** Two, unless the enemy pushes states of its own. */
  readonly maxDepth?: number;
  readonly states: Readonly<
    Record<Name, EnemyState<NoInfer<Name> | Staggered, Owner> & { readonly parent?: Parent }>
  >;
}

/** `Owner` is inferred from the hooks, for an enemy that has a class of its own. */
export function enemyChart<Name extends string, Parent extends string = never, Owner extends Enemy = Enemy>({
  states,
  maxDepth = 2,
  ...brain
}: Brain<Name, Parent, Owner>): EnemyChart<Name | Staggered, Parent | 'Stagger', Owner> {
  return new Chart<Owner, Name | Staggered, EnemyEvents, EnemyData, EnemyTag>({
    ...brain,
    maxDepth,
    data: enemyDefaults,
    tags: enemyTags,
    states: { ...states, ...staggerStates } as Record<Name | Staggered, EnemyState<Name | Staggered, Owner>>,
    when: [[postureBroke, push('Broken')]],
    on: {
      hit: push('Stagger', reel),
      parried: push('Stagger', losePosture),
      repelled: push('Stagger', bounceOff),
    },
  });
}
