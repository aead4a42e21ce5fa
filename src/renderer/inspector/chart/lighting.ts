import type { AnyMachine } from '#state';
import type { Entry } from '../time/journal';
import type { ChartEdge, ChartNode } from './outline';

type Status = 'active' | 'suspended' | 'off' | 'left' | 'idle';

export interface Lighting {
  statusOf(state: ChartNode): Status;
  /** Whether the last transition is this one or, being a pop, undid it. */
  isLast(edge: ChartEdge): boolean;
  readonly popped: boolean;
}

/** What to mark on a chart. There is no machine once its owner has left the world. */
export function lightingOf(machine: AnyMachine | undefined, last: Entry | undefined): Lighting {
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
