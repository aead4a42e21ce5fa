import type { Chart, Edge, StateNode } from './chart';
import { ChartError } from './chart-error';
import type { Hook } from './definition';
import type { RequestQueue } from './request-queue';

export interface StackSnapshot<Name extends string = string> {
  /** From the bottom: each frame's innermost state, and the timer of each state on its path. */
  readonly frames: readonly { readonly state: Name; readonly ticks: readonly number[] }[];
  readonly previous: Name | null;
}

/** The frames of one machine and their timers. It carries out transitions, and calls the hooks in order. */
export class Stack<Owner, Name extends string> {
  depth = 0;
  /** The innermost state of the top frame. */
  top: StateNode<Owner, Name>;
  previous: StateNode<Owner, Name> | undefined;
  private readonly leaves: StateNode<Owner, Name>[];
  /** One timer for each level of each frame. */
  private readonly timers: number[];

  constructor(
    // biome-ignore lint/suspicious/noExplicitAny: events make no difference to the stack.
    private readonly chart: Chart<Owner, Name, any>,
    private readonly owner: Owner,
    private readonly queue: RequestQueue,
  ) {
    this.top = chart.root.leaf;
    this.leaves = new Array(chart.maxDepth).fill(this.top);
    this.timers = new Array(chart.maxDepth * chart.levels).fill(0);
  }

  leafAt(frame: number): StateNode<Owner, Name> {
    return this.leaves[frame] ?? this.top;
  }

  ticksAt(frame: number, level: number): number {
    return this.timers[frame * this.chart.levels + level] ?? 0;
  }

  lowestFrameWith(node: StateNode<Owner, Name>): number {
    for (let frame = 0; frame < this.depth; frame++) if (node.contains(this.leafAt(frame))) return frame;
    return -1;
  }

  /** Lets a tick pass in the top frame. The frames below stay frozen. */
  advance(): void {
    const first = (this.depth - 1) * this.chart.levels;
    for (let slot = first; slot < first + this.top.lineage.length; slot++) (this.timers[slot] as number)++;
  }

  update(node: StateNode<Owner, Name>): void {
    this.call(node, 'update', node.update);
  }

  /** Takes a transition, and returns whether the stack changed. */
  follow(edge: Edge<Owner, Name>, payload: unknown): boolean {
    const from = this.top;
    const target = edge.target ?? from;
    switch (edge.kind) {
      case 'push':
        if (this.depth === this.chart.maxDepth) {
          return this.refuse(
            `pushing ${target.name} would pass the stack's bound of ${this.depth}`,
            'Pop first, or raise "maxDepth"',
          );
        }
        this.suspend();
        this.effect(edge, payload);
        this.previous = from;
        this.push(target.leaf);
        return true;
      case 'pop':
        if (this.depth === 1)
          return this.refuse('the last frame cannot be popped', 'Push this state, or leave it with "go"');
        this.unwindTo(this.depth - 1);
        this.effect(edge, payload);
        this.previous = from;
        this.resume();
        return true;
      case 'unwind':
        this.unwindTo(0);
        this.effect(edge, payload);
        this.previous = from;
        this.push(target.leaf);
        return true;
      default: {
        if (edge.kind !== 'reenter' && target.contains(from)) {
          this.effect(edge, payload);
          return false;
        }
        const shared = sharedLevels(from, target);
        this.exit(shared);
        this.effect(edge, payload);
        this.previous = from;
        this.enter(target.leaf, shared);
        return true;
      }
    }
  }

  push(leaf: StateNode<Owner, Name>): void {
    this.depth++;
    this.enter(leaf, 0);
  }

  /** Exits frames, without resuming any, until `depth` are left. */
  unwindTo(depth: number): void {
    while (this.depth > depth) {
      this.exit(0);
      this.depth--;
      this.top = this.leafAt(Math.max(0, this.depth - 1));
    }
  }

  /** Exits the frames above `frame`, then moves it to `fallback` or, with none, pops it. */
  evict(frame: number, fallback: StateNode<Owner, Name> | undefined): void {
    const covered = frame < this.depth - 1;
    this.previous = this.top;
    this.unwindTo(fallback ? frame + 1 : frame);
    if (!fallback) {
      this.resume();
      return;
    }
    const shared = sharedLevels(this.top, fallback);
    this.exit(shared);
    if (covered) this.resume(shared);
    this.enter(fallback, shared);
  }

  snapshot(): StackSnapshot<Name> {
    const frames = [];
    for (let frame = 0; frame < this.depth; frame++) {
      const { name, lineage } = this.leafAt(frame);
      const first = frame * this.chart.levels;
      frames.push({ state: name, ticks: this.timers.slice(first, first + lineage.length) });
    }
    return { frames, previous: this.previous?.name ?? null };
  }

  restore({ frames, previous }: StackSnapshot): void {
    const { chart } = this;
    const leaves = frames.map(({ state, ticks }, frame) => {
      const leaf = chart.state(state);
      if (frame < chart.maxDepth && leaf === leaf.leaf && ticks.length === leaf.lineage.length) return leaf;
      throw new ChartError(
        chart.name,
        state,
        'the snapshot does not fit this chart',
        'Restore one taken from it',
      );
    });
    this.previous = previous === null ? undefined : chart.state(previous);
    this.depth = leaves.length;
    this.top = leaves.at(-1) ?? chart.root.leaf;
    frames.forEach(({ ticks }, frame) => {
      this.leaves[frame] = leaves[frame] as StateNode<Owner, Name>;
      for (let level = 0; level < ticks.length; level++)
        this.timers[frame * chart.levels + level] = ticks[level] as number;
    });
  }

  private enter(leaf: StateNode<Owner, Name>, firstLevel: number): void {
    const frame = this.depth - 1;
    this.top = this.leaves[frame] = leaf;
    for (let level = firstLevel; level < leaf.lineage.length; level++) {
      const node = leaf.lineage[level] as StateNode<Owner, Name>;
      this.timers[frame * this.chart.levels + level] = 0;
      this.call(node, 'enter', node.enter);
    }
  }

  private exit(lastLevel: number): void {
    const { lineage } = this.top;
    for (let level = lineage.length - 1; level >= lastLevel; level--) {
      const node = lineage[level] as StateNode<Owner, Name>;
      this.call(node, 'exit', node.exit);
    }
  }

  private suspend(): void {
    const { lineage } = this.top;
    for (let level = lineage.length - 1; level >= 0; level--) {
      const node = lineage[level] as StateNode<Owner, Name>;
      this.call(node, 'suspend', node.suspend);
    }
  }

  private resume(levels: number = this.top.lineage.length): void {
    for (let level = 0; level < levels; level++) {
      const node = this.top.lineage[level] as StateNode<Owner, Name>;
      this.call(node, 'resume', node.resume);
    }
  }

  private effect({ source, effect, cause }: Edge<Owner, Name>, payload: unknown): void {
    try {
      effect?.(this.owner, payload);
    } catch (error) {
      this.threw(source, `effect on "${cause}"`, error);
    }
  }

  private call(node: StateNode<Owner, Name>, name: string, hook: Hook<Owner> | undefined): void {
    try {
      hook?.(this.owner);
    } catch (error) {
      this.threw(node, `${name} hook`, error);
    }
  }

  private threw(node: StateNode<Owner, Name>, what: string, error: unknown): void {
    this.queue.fail(
      new ChartError(
        this.chart.name,
        node.name,
        `its ${what} threw ${error}`,
        'Fix that code; the machine can go on',
        error,
      ),
    );
  }

  private refuse(problem: string, remedy: string): false {
    this.queue.fail(new ChartError(this.chart.name, this.top.name, problem, remedy));
    return false;
  }
}

/** How many of the target's proper ancestors stay active on the way to it. */
function sharedLevels<Owner, Name extends string>(
  from: StateNode<Owner, Name>,
  target: StateNode<Owner, Name>,
): number {
  let level = 0;
  while (level < target.lineage.length - 1 && from.lineage[level] === target.lineage[level]) level++;
  return level;
}
