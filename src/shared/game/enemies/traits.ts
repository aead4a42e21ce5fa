/** What the states of enemies and bosses declare. Other code asks for these, and never for a state's name. */
import type { Chart, Condition, State, StateName } from '#state';
import type { Hit } from '../combat/hit';
import type { Enemy } from './enemy';

export interface EnemyEvents {
  hit: Hit;
  /** The hero turned one of its blows aside. */
  parried: undefined;
  /** The hero blocked its touch. */
  repelled: undefined;
}

/** What a wind-up asks of the player: `guard` if the blow can be blocked, `evade` if not. */
export type Warning = 'guard' | 'evade';

export interface EnemyData {
  /** Set in a wind-up. */
  readonly warning: Warning | null;
  /** For a boss: how many of its phases are over. It is read from the bottom frame. */
  readonly phase: number;
}

export const enemyDefaults: EnemyData = { warning: null, phase: 0 };

export const enemyTags = [
  // It has not noticed anyone.
  'calm',
  // A blow has stopped whatever it was doing.
  'staggered',
  // Its posture has given way.
  'broken',
  // A Slash would finish it, so `fire` beside it is one.
  'finishable',
  // Its defence is down: a boss's weak point is uncovered, a Collector has choked, or a twin has fallen.
  'exposed',
  // A boss is waiting for a called echo to bite.
  'baitable',
  // A boss: before its fight, at the start of it, and at the end.
  'asleep',
  'waking',
  'dying',
] as const;

export type EnemyTag = (typeof enemyTags)[number];

export type EnemyState<Name extends string, Owner = Enemy> = State<
  Owner,
  Name,
  EnemyEvents,
  EnemyData,
  EnemyTag
>;
export type EnemyCondition = Condition<Enemy>;
export type HitCondition = Condition<Enemy, Hit>;

/** `Parent` is the names of the states that hold others. It exists only for the compiler. */
export type EnemyChart<Name extends string, Parent extends string, Owner = Enemy> = Chart<
  Owner,
  Name,
  EnemyEvents,
  EnemyData,
  EnemyTag
> & { readonly parents?: Parent };

// biome-ignore lint/suspicious/noExplicitAny: a chart is invariant in its names and its owner.
export type AnyEnemyChart = EnemyChart<any, string, any>;

/** The names of a chart's innermost states. */
export type LeafName<Of extends AnyEnemyChart> = Exclude<StateName<Of>, Of['parents']>;
