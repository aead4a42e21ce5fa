/**
 * The types and helpers that charts are written with. A chart is plain data, so the checker and the diagrams
 * read the same chart that runs.
 *
 * - `Owner` is the object that a machine controls, such as a hero. Hooks and conditions are given it.
 * - `Name` is the union of the chart's state names, and `Tag` that of its tags.
 * - `Events` maps each event's name to the type of its payload, or to `undefined`.
 * - `Data` is the record of values that states may override, such as gravity.
 */

/** A named test. The name is what diagrams and logs give as the cause of a transition. */
export interface Condition<Owner, Payload = unknown> {
  readonly name: string;
  readonly test: (owner: Owner, payload: Payload) => boolean;
}

/** Runs in the middle of a transition: after the exits or the suspend, before the enters or the resume. */
export type Effect<Owner, Payload = unknown> = (owner: Owner, payload: Payload) => void;

export type TransitionKind = 'go' | 'reenter' | 'push' | 'pop' | 'unwind' | 'stay';

export interface Transition<Owner, Name extends string, Payload = unknown> {
  readonly kind: TransitionKind;
  readonly target?: Name;
  readonly effect?: Effect<Owner, Payload> | undefined;
}

/** A transition, and the condition on which it is taken. */
export type Rule<Owner, Name extends string, Payload = unknown> = readonly [
  Condition<Owner, Payload>,
  Transition<Owner, Name, Payload>,
];

export type Hook<Owner> = (owner: Owner) => void;

/** What can set off a transition, in a state or in a whole chart. */
interface Triggers<Owner, Name extends string, Events> {
  /** Conditions tested each tick. The first that holds wins, and a state is asked before its parent. */
  readonly when?: readonly Rule<Owner, Name>[];
  /** Events, each with one transition or a list of rules, of which the first that holds wins. */
  readonly on?: {
    readonly [Event in keyof Events]?:
      | Transition<Owner, Name, Events[Event]>
      | readonly Rule<Owner, Name, Events[Event]>[];
  };
}

export interface State<Owner, Name extends string, Events = object, Data = object, Tag extends string = never>
  extends Triggers<Owner, Name, Events> {
  readonly parent?: Name;
  /** The child entered by default. A state with children must name one. */
  readonly initial?: Name;
  /** Overrides some keys of the chart's data, for this state and the states inside it. */
  readonly data?: Partial<Data>;
  /** Labels that this state and the states inside it have. The chart lists those that may be used. */
  readonly tags?: readonly Tag[];
  /** Inherited transitions to these states are ignored here. */
  readonly refuses?: readonly Name[];
  /** Tells the checker that a state is meant to have no way out or, if pushed, no way to pop. */
  readonly final?: boolean;
  /** A timer, due once the state has been on top for that many ticks. If the state stays active, it restarts. */
  readonly after?: readonly [ticks: number, Transition<Owner, Name>];
  /** Called when the state becomes active. */
  readonly enter?: Hook<Owner>;
  /** Called each tick while the state is in the top frame, after that tick's transitions. */
  readonly update?: Hook<Owner>;
  /** Called when the state stops being active, whatever the reason. */
  readonly exit?: Hook<Owner>;
  /** Called when another state is pushed over this one. */
  readonly suspend?: Hook<Owner>;
  /** Called when a pop puts this state back on top. */
  readonly resume?: Hook<Owner>;
}

/** A chart's own `when` and `on` apply in every state, pushed ones too, and are tried last. */
export interface ChartDefinition<
  Owner,
  Name extends string,
  Events,
  Data = object,
  Tag extends string = never,
> extends Triggers<Owner, NoInfer<Name>, Events> {
  readonly name: string;
  readonly initial: NoInfer<Name>;
  /** The most frames the stack may hold. One, unless given. */
  readonly maxDepth?: number;
  /** Every key that a state may set, with the value that it has where no state sets it. */
  readonly data?: Data;
  /** Every tag that a state may have. */
  readonly tags?: readonly Tag[];
  readonly states: Readonly<Record<Name, State<Owner, NoInfer<Name>, Events, NoInfer<Data>, NoInfer<Tag>>>>;
}

/** `{ [name]: state }`, but the compiler remembers the name. For functions that build several states. */
export function named<Name extends string, Definition>(
  name: Name,
  state: Definition,
): Record<Name, Definition> {
  return { [name]: state } as Record<Name, Definition>;
}

export function condition<Owner, Payload = unknown>(
  name: string,
  test: (owner: Owner, payload: Payload) => boolean,
): Condition<Owner, Payload> {
  return { name, test };
}

export function not<Owner, Payload>({ name, test }: Condition<Owner, Payload>): Condition<Owner, Payload> {
  return condition(`not ${name}`, (owner, payload) => !test(owner, payload));
}

export function both<Owner, Payload>(
  first: Condition<Owner, Payload>,
  second: Condition<Owner, Payload>,
): Condition<Owner, Payload> {
  return condition(
    `${first.name} and ${second.name}`,
    (owner, payload) => first.test(owner, payload) && second.test(owner, payload),
  );
}

/** Always holds. Use it as the last of a list of rules. */
export const otherwise: Condition<unknown> = condition('otherwise', () => true);

type TransitionWithTarget = <Name extends string, Owner = unknown, Payload = unknown>(
  target: Name,
  effect?: Effect<Owner, Payload>,
) => Transition<Owner, Name, Payload>;

type TransitionWithoutTarget = <Owner = unknown, Payload = unknown>(
  effect?: Effect<Owner, Payload>,
) => Transition<Owner, never, Payload>;

/** Moves the top frame to `target`. Nothing is exited or entered if it is there already. */
export const go: TransitionWithTarget = (target, effect) => ({ kind: 'go', target, effect });

/** As `go`, but a `target` that is active is left and entered again. */
export const reenter: TransitionWithTarget = (target, effect) => ({ kind: 'reenter', target, effect });

/** Suspends the top frame and enters `target` in a new one. */
export const push: TransitionWithTarget = (target, effect) => ({ kind: 'push', target, effect });

/** Exits every frame, top first, and enters `target` as the only one. */
export const unwind: TransitionWithTarget = (target, effect) => ({ kind: 'unwind', target, effect });

/** Exits the top frame and resumes the one below. */
export const pop: TransitionWithoutTarget = (effect) => ({ kind: 'pop', effect });

/** Handles an event without leaving. With no effect, it only keeps the event from the parent. */
export const stay: TransitionWithoutTarget = (effect) => ({ kind: 'stay', effect });
