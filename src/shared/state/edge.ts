import type { Condition, Effect, Rule, Transition, TransitionKind } from './definition';
import type { StateNode } from './state-node';

/** A transition in a built chart: what sets it off, and its target as a node in place of a name. */
export interface Edge<Owner, Name extends string> {
  /** The state that declares it. */
  readonly source: StateNode<Owner, Name>;
  /** The field that declares it, or `call` if `take` or `switchOff` made it. */
  readonly trigger: 'when' | 'after' | 'on' | 'call';
  /** What logs and diagrams call it: the condition, the timer, or the event and its guard. */
  readonly cause: string;
  readonly event: string | undefined;
  readonly test: Condition<Owner>['test'] | undefined;
  /** For a timer, how long `source` must have been active. Otherwise zero. */
  readonly ticks: number;
  readonly kind: TransitionKind;
  readonly target: StateNode<Owner, Name> | undefined;
  readonly effect: Effect<Owner> | undefined;
}

// biome-ignore lint/suspicious/noExplicitAny: no narrower type accepts the edges of every chart.
export type AnyEdge = Edge<any, any>;

type Trigger<Owner> = Pick<Edge<Owner, string>, 'trigger' | 'cause'> &
  Partial<Pick<Edge<Owner, string>, 'event' | 'test' | 'ticks'>>;

interface StateFinder<Owner, Name extends string> {
  state(name: string, from: string): StateNode<Owner, Name>;
}

/** Every edge is made here, so that all have the same fields, which JavaScript reads fastest. */
export function createEdge<Owner, Name extends string>(
  chart: StateFinder<Owner, Name>,
  source: StateNode<Owner, Name>,
  { trigger, cause, event, test, ticks = 0 }: Trigger<Owner>,
  { kind, target: name, effect }: Transition<Owner, Name>,
): Edge<Owner, Name> {
  const target = name === undefined ? undefined : chart.state(name, source.name);
  return { source, trigger, cause, event, test, ticks, kind, target, effect };
}

/** The transitions that a state declares: its conditions, its timer, then its events. */
export function declaredEdges<Owner, Name extends string>(
  chart: StateFinder<Owner, Name>,
  source: StateNode<Owner, Name>,
): Edge<Owner, Name>[] {
  const { when = [], after, on = {} } = source.definition;
  const edges = when.map(([{ name, test }, transition]) =>
    createEdge(chart, source, { trigger: 'when', cause: name, test }, transition),
  );
  if (after) {
    const [ticks, transition] = after;
    edges.push(
      createEdge(chart, source, { trigger: 'after', cause: `after ${ticks} ticks`, ticks }, transition),
    );
  }
  const handlers = on as Record<string, Transition<Owner, Name> | Rule<Owner, Name>[]>;
  for (const [event, handler] of Object.entries(handlers)) {
    for (const [guard, transition] of Array.isArray(handler) ? handler : [[undefined, handler] as const]) {
      const cause = guard ? `${event} [${guard.name}]` : event;
      edges.push(createEdge(chart, source, { trigger: 'on', cause, event, test: guard?.test }, transition));
    }
  }
  return edges;
}
