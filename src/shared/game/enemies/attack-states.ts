/**
 * The three parts of an attack, for enemies and bosses alike. Each builder knows what an interruption does
 * to its part, so no enemy has to. Spread the result into a chart's `states`.
 */
import { both, type Condition, condition, go, named, type Rule, reenter } from '#state';
import type { Blow } from '../combat/hit';
import type { Enemy } from './enemy';
import { beginStrike } from './moves';
import type { EnemyCondition, EnemyState } from './traits';

interface Part<Parent, Next, Owner> {
  readonly parent: Parent;
  readonly ticks: number;
  readonly next: Next;
  readonly enter?: (enemy: Owner) => void;
  readonly update?: (enemy: Owner) => void;
}

interface WindUp<Parent, Next extends string, Owner> extends Part<Parent, Next, Owner> {
  /** The blow to come. It decides the warning that is shown and heard. */
  readonly blow: Blow;
  /** Ways to give the attack up. */
  readonly when?: readonly Rule<Owner, Next>[];
}

interface Strike<Parent, Next, Owner> extends Part<Parent, Next, Owner> {
  /** Where it goes instead of `next`, if the condition holds as it ends. */
  readonly unless?: readonly [Condition<Owner>, Next];
}

type Built<Name extends string, Parent extends string, Next extends string, Owner> = Record<
  Name,
  EnemyState<NoInfer<Name | Parent | Next>, Owner> & { readonly parent: NoInfer<Parent> }
>;

const wasBroken: EnemyCondition = condition('wasBroken', ({ brain }) => brain.hadTag('broken'));
const wasStaggered: EnemyCondition = condition('wasStaggered', ({ brain }) => brain.hadTag('staggered'));

/**
 * The state in which a blow can be seen and heard coming. A flinch only pauses it. A broken posture lasts
 * too long for the first part to be any warning, so after that it starts over.
 */
export function windUpState<
  Name extends string,
  Parent extends string,
  Next extends string,
  Owner extends Enemy = Enemy,
>(
  name: Name,
  { parent, ticks, next, blow, enter, update, when = [] }: WindUp<Parent, Next, Owner>,
): Built<Name, Parent, Next, Owner> {
  return named(name, {
    parent,
    data: { warning: blow.unblockable ? 'evade' : 'guard' },
    enter(enemy: Owner) {
      enter?.(enemy);
      enemy.announce(blow.unblockable ? 'windUpUnblockable' : 'windUp', enemy.facing);
    },
    update,
    when: [[wasBroken, reenter(name)], ...when],
    after: [ticks, go(next)],
  } as const);
}

/** The blow itself. If a stagger cuts it short it is not taken up again, since it would come with no wind-up. */
export function strikeState<
  Name extends string,
  Parent extends string,
  Next extends string,
  Owner extends Enemy = Enemy,
>(
  name: Name,
  { parent, ticks, next, enter, update, unless }: Strike<Parent, Next, Owner>,
): Built<Name, Parent, Next, Owner> {
  const isOver = condition<Owner>(
    'isOver',
    (enemy) => enemy.brain.ticksIn(name) >= ticks || wasStaggered.test(enemy, undefined),
  );
  const instead: Rule<Owner, Next>[] = unless ? [[both(isOver, unless[0]), go(unless[1])]] : [];
  return named(name, {
    parent,
    enter(enemy: Owner) {
      enter?.(enemy);
      beginStrike(enemy);
    },
    update,
    when: [...instead, [wasStaggered, go(next)]],
    after: [ticks, go(next)],
  } as const);
}

/** The opening after a blow. A stagger only pauses it, so that a hit never brings the next attack sooner. */
export function recoveryState<
  Name extends string,
  Parent extends string = never,
  Next extends string = never,
  Owner extends Enemy = Enemy,
>(
  name: Name,
  {
    parent,
    ticks,
    next,
    enter,
    update,
  }: Omit<Part<Parent, Next, Owner>, 'parent'> & { readonly parent?: Parent },
): Record<Name, EnemyState<NoInfer<Parent | Next>, Owner> & { readonly parent?: NoInfer<Parent> }> {
  return named(name, { parent, enter, update, after: [ticks, go(next)] } as const);
}
