import type { TransitionKind } from './definition';
import type { AnyEdge } from './edge';
import type { AnyState } from './state-node';

/** What an edge does when it is taken from one particular state. Worked out in advance, for speed. */
export interface Plan {
  readonly edge: AnyEdge;
  /** The edge's kind, except that a `go` to an active state is a `stay`, and a `reenter` is a `go`. */
  readonly kind: Exclude<TransitionKind, 'reenter'>;
  /** The innermost state afterwards. A `pop` ignores it, and resumes whatever was suspended. */
  readonly to: AnyState;
  /** For a `go`: how many ancestors of the target are active already, and so are not exited. */
  readonly keptLevels: number;
}

export function makePlan(edge: AnyEdge, from: AnyState): Plan {
  const target = edge.target ?? from;
  const kept = target.lineage.filter((state) => state !== target && state.contains(from));
  return { edge, kind: plannedKind(edge, from), to: target.leaf, keptLevels: kept.length };
}

/** Whether an edge is a `go` to a state that is active whenever `from` is. */
export function isAlreadyThere({ kind, target }: AnyEdge, from: AnyState): boolean {
  return kind === 'go' && target !== undefined && target.contains(from);
}

function plannedKind(edge: AnyEdge, from: AnyState): Plan['kind'] {
  if (isAlreadyThere(edge, from)) return 'stay';
  return edge.kind === 'reenter' ? 'go' : edge.kind;
}
