import type { AnyChart } from '../chart';
import { otherwise } from '../definition';
import type { AnyEdge } from '../edge';
import type { AnyState } from '../state-node';

/** A mistake in a chart, found by `checkChart`. */
export interface ChartFault {
  readonly kind: keyof typeof explanations;
  readonly state: string;
  /** The problem, its remedy, and the shortest path to it. */
  readonly message: string;
}

const explanations = {
  unreachable: 'no transition leads to it. Add a way in, or remove it',
  'dead end': 'no transition leaves it. Add a way out, or mark it "final"',
  'never pops': 'it is pushed, and has no way to pop. Give it one, or mark it "final"',
  overflow: 'it can push past the bound of the stack. Refuse that push, or raise "maxDepth"',
  underflow: 'it can pop the last frame. Push it, or leave it with "go"',
};

/**
 * Visits every stack that a chart can reach, nearest first, supposing that any condition may hold or fail.
 * Each fault is therefore met first by its shortest path.
 */
export function checkChart(chart: AnyChart): ChartFault[] {
  const faults: ChartFault[] = [];
  const report = (kind: ChartFault['kind'], { name: state }: AnyState, path?: string): void => {
    if (faults.some((fault) => fault.kind === kind && fault.state === state)) return;
    const problem = `Chart "${chart.name}", state "${state}": ${explanations[kind]}.`;
    faults.push({ kind, state, message: path ? `${problem}\n  ${path}` : problem });
  };

  const reached = new Set<AnyState>();
  const start = [chart.root.leaf];
  // A Map's iterator reaches the entries added during the loop, which makes this a breadth-first search.
  const visits = new Map([[describe(start), { frames: start, path: describe(start) }]]);
  for (const [here, { frames, path }] of visits) {
    const top = frames.at(-1) as AnyState;
    for (const node of top.lineage) reached.add(node);
    let stuck = true;
    for (const edge of possibleEdges(top)) {
      const next = stackAfter(frames, edge);
      const there = describe(next);
      const nextPath = `${path} --${edge.cause}--> ${there}`;
      stuck &&= there === here;
      if (next.length > chart.maxDepth) report('overflow', top, nextPath);
      else if (next.length === 0) report('underflow', top, nextPath);
      else if (!visits.has(there)) visits.set(there, { frames: next, path: nextPath });
    }
    if (isFinal(top)) continue;
    if (frames.length > 1 && !canLeaveFrame(top)) report('never pops', top, path);
    else if (stuck) report('dead end', top, path);
  }
  for (const node of chart.states) if (!reached.has(node)) report('unreachable', node);
  return faults;
}

/** The transitions that can be taken in a leaf. One with no guard hides those that come after it. */
function possibleEdges(leaf: AnyState): AnyEdge[] {
  const alwaysTaken = ({ test, ticks }: AnyEdge): boolean =>
    ticks === 0 && (!test || test === otherwise.test);
  return [...leaf.polled, ...leaf.handlers].filter(
    (edge, index, edges) =>
      !edges.slice(0, index).some((earlier) => earlier.event === edge.event && alwaysTaken(earlier)),
  );
}

function stackAfter(frames: AnyState[], { kind, target }: AnyEdge): AnyState[] {
  if (!target) return kind === 'pop' ? frames.slice(0, -1) : frames;
  if (kind === 'go' && target.contains(frames.at(-1) as AnyState)) return frames;
  if (kind === 'unwind') return [target.leaf];
  return kind === 'push' ? [...frames, target.leaf] : frames.with(-1, target.leaf);
}

function isFinal({ lineage }: AnyState): boolean {
  return lineage.some(({ definition }) => definition.final);
}

/**
 * Whether a pushed frame can pop, unwind or reach a final state. An unwind that the chart itself declares,
 * such as dying, does not count: every state has it, so no state would ever be reported.
 */
function canLeaveFrame(leaf: AnyState): boolean {
  const inFrame = new Set([leaf]);
  for (const node of inFrame) {
    if (isFinal(node)) return true;
    for (const edge of possibleEdges(node)) {
      const { kind, source } = edge;
      if (kind === 'pop' || (kind === 'unwind' && source.parent)) return true;
      if (kind === 'go' || kind === 'reenter') inFrame.add(stackAfter([node], edge)[0] as AnyState);
    }
  }
  return false;
}

function describe(frames: readonly AnyState[]): string {
  return `[${frames.map(({ path }) => path).join(', ')}]`;
}
