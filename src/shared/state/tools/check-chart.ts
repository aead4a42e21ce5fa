import type { AnyChart } from '../chart';
import { otherwise } from '../definition';
import type { Edge } from '../edge';
import type { StateNode } from '../state-node';

type Node = StateNode<unknown, string>;
type Way = Edge<unknown, string>;

export interface Fault {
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
export function checkChart(chart: AnyChart): Fault[] {
  const faults: Fault[] = [];
  const report = (kind: Fault['kind'], { name: state }: Node, path?: string): void => {
    if (faults.some((fault) => fault.kind === kind && fault.state === state)) return;
    const problem = `Chart "${chart.name}", state "${state}": ${explanations[kind]}.`;
    faults.push({ kind, state, message: path ? `${problem}\n  ${path}` : problem });
  };

  const reached = new Set<Node>();
  const start = [chart.root.leaf];
  // A Map's iterator reaches the entries added on the way, which makes this a breadth-first search.
  const visits = new Map([[label(start), { frames: start, path: label(start) }]]);
  for (const [here, { frames, path }] of visits) {
    const top = frames.at(-1) as Node;
    for (const node of top.lineage) reached.add(node);
    let stuck = true;
    for (const way of waysOut(top)) {
      const next = follow(frames, way);
      const there = label(next);
      const longer = `${path} --${way.cause}--> ${there}`;
      stuck &&= there === here;
      if (next.length > chart.maxDepth) report('overflow', top, longer);
      else if (next.length === 0) report('underflow', top, longer);
      else if (!visits.has(there)) visits.set(there, { frames: next, path: longer });
    }
    if (isFinal(top)) continue;
    if (frames.length > 1 && !canEnd(top)) report('never pops', top, path);
    else if (stuck) report('dead end', top, path);
  }
  for (const node of chart.states) if (!reached.has(node)) report('unreachable', node);
  return faults;
}

/** The transitions that can be taken in a leaf. One with no guard hides those that come after it. */
function waysOut(leaf: Node): Way[] {
  const certain = ({ test, ticks }: Way): boolean => ticks === 0 && (!test || test === otherwise.test);
  return [...leaf.polled, ...leaf.handlers].filter(
    (way, index, ways) =>
      !ways.slice(0, index).some((earlier) => earlier.event === way.event && certain(earlier)),
  );
}

function follow(frames: Node[], { kind, target }: Way): Node[] {
  if (!target) return kind === 'pop' ? frames.slice(0, -1) : frames;
  if (kind === 'go' && target.contains(frames.at(-1) as Node)) return frames;
  if (kind === 'unwind') return [target.leaf];
  return kind === 'push' ? [...frames, target.leaf] : frames.with(-1, target.leaf);
}

function isFinal({ lineage }: Node): boolean {
  return lineage.some(({ definition }) => definition.final);
}

/** Whether a frame can pop, unwind or become final. The chart's own unwind would excuse every state, so it does not count. */
function canEnd(leaf: Node): boolean {
  const inFrame = new Set([leaf]);
  for (const node of inFrame) {
    if (isFinal(node)) return true;
    for (const way of waysOut(node)) {
      const { kind, source } = way;
      if (kind === 'pop' || (kind === 'unwind' && source.parent)) return true;
      if (kind === 'go' || kind === 'reenter') inFrame.add(follow([node], way)[0] as Node);
    }
  }
  return false;
}

function label(frames: readonly Node[]): string {
  return `[${frames.map(({ path }) => path).join(', ')}]`;
}
