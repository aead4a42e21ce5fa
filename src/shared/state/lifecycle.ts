import { ChartError } from './chart-error';
import type { AnyEdge } from './edge';
import type { Plan } from './plan';
import type { RequestQueue } from './request-queue';
import type { Stack } from './stack';
import type { AnyState } from './state-node';

/**
 * Carries out transitions: changes the stack, and calls the hooks in order. If a hook throws, the
 * transition is still completed, and the queue throws the error afterwards.
 *
 * Each kind of hook is called from a line of its own, with its own `try`. One shared helper would be
 * shorter, but makes events a quarter slower: JavaScript optimises each call by what it has called before.
 */
export class Lifecycle {
  constructor(
    private readonly stack: Stack,
    private readonly owner: unknown,
    private readonly queue: RequestQueue,
  ) {}

  /** Carries out a transition, and returns whether the stack changed. */
  perform(plan: Plan, payload: unknown): boolean {
    switch (plan.kind) {
      case 'go':
        return this.go(plan, payload);
      case 'push':
        return this.push(plan, payload);
      case 'pop':
        return this.pop(plan, payload);
      case 'unwind':
        return this.unwind(plan, payload);
      case 'stay':
        this.runEffect(plan.edge, payload);
        return false;
    }
  }

  private go({ edge, to, keptLevels }: Plan, payload: unknown): boolean {
    const { stack } = this;
    const from = stack.top.leaf;
    this.exit(from, keptLevels);
    this.runEffect(edge, payload);
    stack.previous = from;
    stack.replace(to, keptLevels);
    this.enter(to, keptLevels);
    return true;
  }

  private push({ edge, to }: Plan, payload: unknown): boolean {
    const { stack } = this;
    if (stack.depth === stack.frames.length) return this.reportOverflow(edge.target as AnyState);
    const from = stack.top.leaf;
    this.suspend(from);
    this.runEffect(edge, payload);
    stack.previous = from;
    this.openFrame(to);
    return true;
  }

  private pop({ edge }: Plan, payload: unknown): boolean {
    const { stack } = this;
    if (stack.depth === 1) return this.reportUnderflow();
    const from = stack.top.leaf;
    this.closeFrame();
    this.runEffect(edge, payload);
    stack.previous = from;
    this.resume(stack.top.leaf);
    return true;
  }

  private unwind({ edge, to }: Plan, payload: unknown): boolean {
    const { stack } = this;
    const from = stack.top.leaf;
    this.closeAllFrames();
    this.runEffect(edge, payload);
    stack.previous = from;
    this.openFrame(to);
    return true;
  }

  openFrame(leaf: AnyState): void {
    this.stack.push(leaf);
    this.enter(leaf, 0);
  }

  /** Exits every frame, top first, without resuming any. */
  closeAllFrames(): void {
    while (this.stack.depth > 0) this.closeFrame();
  }

  update(state: AnyState): void {
    const { update } = state;
    try {
      if (update !== undefined) update(this.owner);
    } catch (error) {
      this.reportThrow(state, 'its update hook', error);
    }
  }

  /** Reports an error thrown by the chart's own code, naming the state that the code belongs to. */
  reportThrow(state: AnyState, thrower: string, error: unknown): void {
    const remedy = 'Fix that code; the machine can go on';
    this.queue.fail(
      new ChartError(this.stack.chart.name, state.name, `${thrower} threw ${error}`, remedy, error),
    );
  }

  private closeFrame(): void {
    this.exit(this.stack.top.leaf, 0);
    this.stack.pop();
  }

  private enter({ lineage }: AnyState, keptLevels: number): void {
    for (let level = keptLevels; level < lineage.length; level++) {
      const state = lineage[level] as AnyState;
      const { enter } = state;
      try {
        if (enter !== undefined) enter(this.owner);
      } catch (error) {
        this.reportThrow(state, 'its enter hook', error);
      }
    }
  }

  private exit(leaf: AnyState, keptLevels: number): void {
    for (let state = leaf; state.level >= keptLevels; state = state.parent as AnyState) {
      const { exit } = state;
      try {
        if (exit !== undefined) exit(this.owner);
      } catch (error) {
        this.reportThrow(state, 'its exit hook', error);
      }
    }
  }

  private suspend(leaf: AnyState): void {
    for (let state = leaf; state.level >= 0; state = state.parent as AnyState) {
      const { suspend } = state;
      try {
        if (suspend !== undefined) suspend(this.owner);
      } catch (error) {
        this.reportThrow(state, 'its suspend hook', error);
      }
    }
  }

  private resume({ lineage }: AnyState): void {
    for (let level = 0; level < lineage.length; level++) {
      const state = lineage[level] as AnyState;
      const { resume } = state;
      try {
        if (resume !== undefined) resume(this.owner);
      } catch (error) {
        this.reportThrow(state, 'its resume hook', error);
      }
    }
  }

  private runEffect(edge: AnyEdge, payload: unknown): void {
    if (edge.effect === undefined) return;
    try {
      edge.effect(this.owner, payload);
    } catch (error) {
      this.reportThrow(edge.source, `its effect on "${edge.cause}"`, error);
    }
  }

  private reportOverflow(target: AnyState): false {
    const problem = `pushing ${target.name} would pass the stack's bound of ${this.stack.depth}`;
    this.queue.fail(this.stack.error(problem, 'Pop first, or raise "maxDepth"'));
    return false;
  }

  private reportUnderflow(): false {
    this.queue.fail(
      this.stack.error('the last frame cannot be popped', 'Push this state, or leave it with "go"'),
    );
    return false;
  }
}
