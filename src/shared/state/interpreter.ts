import { go, pop, type Transition } from './definition';
import { type AnyEdge, createEdge } from './edge';
import { Lifecycle } from './lifecycle';
import { makePlan, type Plan } from './plan';
import type { RequestQueue } from './request-queue';
import type { Stack } from './stack';
import type { AnyState } from './state-node';

/** Decides which transitions to take. Each public method is a request: the queue decides when it runs. */
export class Interpreter {
  observers: readonly ((edge: AnyEdge, from: AnyState, to: AnyState) => void)[] = [];
  private readonly lifecycle: Lifecycle;
  /** Lets `step` notice that a hook has changed the stack, and skip the update hooks that remain. */
  private stackChanged = false;

  constructor(
    readonly stack: Stack,
    private readonly owner: unknown,
    private readonly queue: RequestQueue,
  ) {
    this.lifecycle = new Lifecycle(stack, owner, queue);
  }

  start(): void {
    if (this.stack.depth === 0) this.lifecycle.openFrame(this.stack.chart.root.leaf);
  }

  stop(): void {
    this.stackChanged = true;
    this.lifecycle.closeAllFrames();
  }

  /** No hook may call this, so it is never halfway through a transition and may drain the queue itself. */
  step(): void {
    const { stack, queue } = this;
    if (stack.depth === 0) return;
    stack.top.clock++;
    this.settle();
    queue.drain();
    if (stack.depth === 0) return;
    const { updaters } = stack.top.leaf;
    this.stackChanged = false;
    for (let index = 0; index < updaters.length && !this.stackChanged; index++) {
      this.lifecycle.update(updaters[index] as AnyState);
      queue.drain();
    }
  }

  /** Takes the first condition or timer that applies. If that changes the stack, it queues another look. */
  settle(): void {
    const plan = this.stack.depth === 0 ? undefined : this.firstDue();
    if (plan === undefined) return;
    const { edge } = plan;
    const frame = this.stack.top;
    const changed = this.perform(plan, undefined);
    // A state can outlast its timer's transition, as with `push`. The timer must not be due again at once.
    if (edge.trigger === 'after') frame.setTicks(edge.source.level, 0);
    if (changed) this.queue.add(this, this.settle);
  }

  send(event: string, payload: unknown): void {
    const { stack } = this;
    const plan = stack.depth === 0 ? undefined : this.firstHandler(event, payload);
    if (plan !== undefined) this.performAndRecheck(plan, payload);
    else if (!stack.chart.events.has(event)) this.reportUnknownEvent(event);
  }

  take(transition: Transition<unknown, string>): void {
    const { stack } = this;
    if (stack.depth === 0) return;
    const edge = createEdge(stack.chart, stack.top.leaf, { trigger: 'call', cause: 'asked for' }, transition);
    if (!edge.target || stack.isOn(edge.target))
      this.performAndRecheck(makePlan(edge, stack.top.leaf), undefined);
    else this.queue.fail(stack.error(`${edge.target.name} is switched off`, 'Switch it on first'));
  }

  switchOn(state: AnyState): void {
    const { switchedOff } = this.stack;
    const index = switchedOff.indexOf(state);
    if (index >= 0) this.stack.switchedOff = switchedOff.toSpliced(index, 1);
  }

  /** `fallback` takes the place of `state` if that is in the bottom frame, which cannot be popped. */
  switchOff(state: AnyState, fallback: AnyState): void {
    const { stack } = this;
    if (!stack.switchedOff.includes(state)) stack.switchedOff = [...stack.switchedOff, state];
    if (!stack.holds(state)) return;
    while (stack.holds(state)) {
      const transition = stack.depth > 1 ? pop() : go(fallback.name);
      const edge = createEdge(stack.chart, state, { trigger: 'call', cause: 'switched off' }, transition);
      this.perform(makePlan(edge, stack.top.leaf), undefined);
    }
    this.queue.add(this, this.settle);
  }

  /** The first condition that holds, or timer that has run out. */
  private firstDue(): Plan | undefined {
    const { top } = this.stack;
    const { polledPlans } = top.leaf;
    for (let index = 0; index < polledPlans.length; index++) {
      const plan = polledPlans[index] as Plan;
      const { edge } = plan;
      const tooSoon = edge.ticks > 0 && top.ticksAt(edge.source.level) < edge.ticks;
      if (!tooSoon && this.applies(edge, undefined)) return plan;
    }
    return undefined;
  }

  private firstHandler(event: string, payload: unknown): Plan | undefined {
    const { handlerPlans } = this.stack.top.leaf;
    for (let index = 0; index < handlerPlans.length; index++) {
      const plan = handlerPlans[index] as Plan;
      const { edge } = plan;
      if (edge.event === event && this.applies(edge, payload)) return plan;
    }
    return undefined;
  }

  /** Whether a transition's target is switched on, and its condition holds. */
  private applies(edge: AnyEdge, payload: unknown): boolean {
    if (edge.target !== undefined && !this.stack.isOn(edge.target)) return false;
    try {
      return edge.test === undefined || edge.test(this.owner, payload);
    } catch (error) {
      this.lifecycle.reportThrow(edge.source, `its test "${edge.cause}"`, error);
      return false;
    }
  }

  /** The world may have changed while a state was suspended, so after a pop its conditions are checked. */
  private performAndRecheck(plan: Plan, payload: unknown): void {
    if (this.perform(plan, payload) && plan.kind === 'pop') this.queue.add(this, this.settle);
  }

  /** Carries out a transition, tells the observers, and returns whether the stack changed. */
  private perform(plan: Plan, payload: unknown): boolean {
    if (!this.lifecycle.perform(plan, payload)) return false;
    this.stackChanged = true;
    if (this.observers.length > 0) this.notifyObservers(plan.edge);
    return true;
  }

  private notifyObservers(edge: AnyEdge): void {
    const { previous, top } = this.stack;
    for (const observer of this.observers) {
      try {
        observer(edge, previous as AnyState, top.leaf);
      } catch (error) {
        this.lifecycle.reportThrow(top.leaf, 'an observer', error);
      }
    }
  }

  private reportUnknownEvent(event: string): void {
    const known = [...this.stack.chart.events].join(', ');
    const remedy = `Send one of [${known}], or have the chart ignore it with "on: { ${event}: stay() }"`;
    this.queue.fail(this.stack.error(`there is no event "${event}"`, remedy));
  }
}
