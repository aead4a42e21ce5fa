/** What every enemy's chart has: being hit or parried pushes Stagger, which pops back to what it was doing. */
import {
  Chart,
  type Condition,
  condition,
  go,
  otherwise,
  pop,
  push,
  reenter,
  type State,
  stay,
} from '#state';
import type { Hit } from '../combat/hit';
import { tuning } from '../tuning';
import { bounceOff, finish, losePosture, reel, takeDamage } from './blows';
import type { Enemy, EnemyEvents } from './enemy';
import { hasFloorAhead } from './senses';

type Staggered = 'Stagger' | 'Flinch' | 'Broken';

export type EnemyState<Name extends string> = State<Enemy, Name | Staggered, EnemyEvents>;
export type EnemyCondition = Condition<Enemy>;
export type HitCondition = Condition<Enemy, Hit>;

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

/** A blow that a stagger cut short is not taken up again, since it would come with no wind-up. */
export const wasInterrupted: EnemyCondition = condition(
  'wasInterrupted',
  ({ brain }) => brain.previous === 'Flinch' || brain.previous === 'Broken',
);

/** A wind-up starts over after a broken posture, which lasts too long for the first part to be any warning. */
export const cameRound: EnemyCondition = condition('cameRound', ({ brain }) => brain.previous === 'Broken');

const isSlash: HitCondition = condition('isSlash', (_, hit) => hit.kind === 'slash');

/** Its posture has given way, and for that long it is open to the finisher. */
export function brokenFor(ticks: number): State<Enemy, never, EnemyEvents> {
  return {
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

const staggerStates: Record<Staggered, EnemyState<never>> = {
  Stagger: {
    initial: 'Flinch',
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

interface Brain<Name extends string> {
  readonly name: string;
  readonly initial: NoInfer<Name>;
  /** Two, unless the enemy pushes states of its own. */
  readonly maxDepth?: number;
  readonly states: Readonly<Record<Name, EnemyState<NoInfer<Name>>>>;
}

export function enemyChart<Name extends string>({
  states,
  maxDepth = 2,
  ...brain
}: Brain<Name>): Chart<Enemy, Name | Staggered, EnemyEvents> {
  return new Chart<Enemy, Name | Staggered, EnemyEvents>({
    ...brain,
    maxDepth,
    states: { ...states, ...staggerStates } as Record<Name | Staggered, EnemyState<Name>>,
    when: [[postureBroke, push('Broken')]],
    on: {
      hit: push('Stagger', reel),
      parried: push('Stagger', losePosture),
      repelled: push('Stagger', bounceOff),
    },
  });
}
