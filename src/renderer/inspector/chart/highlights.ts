import type { AnyMachine } from '#state';
import type { LogEntry } from '../time/transition-log';
import type { ChartEdge, ChartNode } from './boxes';

type Status = 'active' | 'suspended' | 'off' | 'left' | 'idle';

export interface Highlights {
  statusOf(state: ChartNode): Status;
  /** Whether the last transition is this one or, being a pop, undid it. */
  isLast(edge: ChartEdge): boolean;
  readonly popped: boolean;
}

/** What to highlight on a chart. There is no machine once its owner has left the world. */
export function highlightsOf(machine: AnyMachine | undefined, last: LogEntry | undefined): Highlights {
  const popped = last?.edge?.kind === 'pop';
  return {
    popped,
    statusOf(state) {
      if (machine?.isIn(state.name)) return 'active';
      if (machine?.holds(state.name)) return 'suspended';
      if (machine?.isOn(state.name) === false) return 'off';
      return state === last?.from ? 'left' : 'idle';
    },
    isLast: (edge) =>
      popped
        ? edge.kind === 'push' && !!edge.target?.contains(last.from) && edge.source.contains(last.to)
        : edge === last?.edge,
  };
}
