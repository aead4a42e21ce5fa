import { ChartError } from './chart-error';
import type { Hook } from './definition';
import type { Edge } from './edge';
import type { RequestQueue } from './request-queue';
import type { Stack } from './stack';
import type { StateNode } from './state-node';

/** Carries out transitions: moves the stack, and calls the hooks in order. A hook that throws stops none of it. */
export class Lifecycle<Owner, Name extends string> {
  constructor(
    private readonly stack: Stack<Owner, Name>,
    private readonly owner: Owner,
    private readonly queue: RequestQueue,
  ) {}

  /** Takes a transition, and returns whether the stack changed. */
  follow(edge: Edge<Owner, Name>, payload: unknown): boolean {
    const { stack } = this;
    const { kind } = edge;
    const from = stack.top;
    const target = edge.target ?? from;
    if (kind === 'push') {
      if (stack.depth === stack.chart.maxDepth) return this.overflow(target);
      this.suspend();
      this.cross(edge, from, payload);
      this.open(target.leaf);
    } else if (kind === 'pop') {
      if (stack.depth === 1) return this.underflow();
      this.close();
      this.cross(edge, from, payload);
      this.resume();
    } else if (kind === 'unwind') {
      this.closeAll();
      this.cross(edge, from, payload);
      this.open(target.leaf);
    } else if (kind === 'reenter' || !target.contains(from)) {
      const kept = sharedLevels(from, target);
      this.exit(kept);
      this.cross(edge, from, payload);
      stack.replace(target.leaf, kept);
      this.enter(kept);
    } else {
      this.effect(edge, payload);
      return false;
    }
    return true;
  }

  /** Enters a new frame. */
  open(leaf: StateNode<Owner, Name>): void {
    this.stack.push(leaf);
    this.enter(0);
  }

  /** Exits every frame, top first, without resuming any. */
  closeAll(): void {
    while (this.stack.depth > 0) this.close();
  }

  update(node: StateNode<Owner, Name>): void {
    this.call(node, 'update', node.update);
  }

  /** Reports an error in the owner's code against the state that the code belongs to. */
  blame(node: StateNode<Owner, Name>, what: string, error: unknown): void {
    const remedy = 'Fix that code; the machine can go on';
    this.queue.fail(
      new ChartError(this.stack.chart.name, node.name, `${what} threw ${error}`, remedy, error),
    );
  }

  private close(): void {
    this.exit(0);
    this.stack.pop();
  }

  private enter(kept: number): void {
    const { lineage } = this.stack.top;
    for (let level = kept; level < lineage.length; level++) {
      const node = lineage[level] as StateNode<Owner, Name>;
      this.call(node, 'enter', node.enter);
    }
  }

  private exit(kept: number): void {
    for (let node = this.stack.top; node.level >= kept; node = node.parent as StateNode<Owner, Name>) {
      this.call(node, 'exit', node.exit);
    }
  }

  private suspend(): void {
    for (let node = this.stack.top; node.level >= 0; node = node.parent as StateNode<Owner, Name>) {
      this.call(node, 'suspend', node.suspend);
    }
  }

  private resume(): void {
    const { lineage } = this.stack.top;
    for (let level = 0; level < lineage.length; level++) {
      const node = lineage[level] as StateNode<Owner, Name>;
      this.call(node, 'resume', node.resume);
    }
  }

  /** The middle of a transition: the old states are done with, and the new ones are yet to hear of it. */
  private cross(edge: Edge<Owner, Name>, from: StateNode<Owner, Name>, payload: unknown): void {
    this.effect(edge, payload);
    this.stack.previous = from;
  }

  private effect(edge: Edge<Owner, Name>, payload: unknown): void {
    if (edge.effect === undefined) return;
    try {
      edge.effect(this.owner, payload);
    } catch (error) {
      this.blame(edge.source, `its effect on "${edge.cause}"`, error);
    }
  }

  private call(node: StateNode<Owner, Name>, name: string, hook: Hook<Owner> | undefined): void {
    try {
      hook?.(this.owner);
    } catch (error) {
      this.blame(node, `its ${name} hook`, error);
    }
  }

  private overflow(target: StateNode<Owner, Name>): false {
    const problem = `pushing ${target.name} would pass the stack's bound of ${this.stack.depth}`;
    this.queue.fail(this.stack.error(problem, 'Pop first, or raise "maxDepth"'));
    return false;
  }

  private underflow(): false {
    this.queue.fail(
      this.stack.error('the last frame cannot be popped', 'Push this state, or leave it with "go"'),
    );
    return false;
  }
}

/** How many of the target's proper ancestors stay active on the way to it. */
function sharedLevels<Owner, Name extends string>(
  from: StateNode<Owner, Name>,
  target: StateNode<Owner, Name>,
): number {
  let level = 0;
  while (level < target.level && level <= from.level && from.lineage[level] === target.lineage[level])
    level++;
  return level;
}
