import { go, pop, type Transition } from './definition';
import { createEdge, type Edge } from './edge';
import { Lifecycle } from './lifecycle';
import type { RequestQueue } from './request-queue';
import type { Stack } from './stack';
import type { StateNode } from './state-node';

/** Told of each transition once it is complete. `from` and `to` are the top frame's leaves. */
export type Observer<Owner, Name extends string, Data = object, Tag extends string = string> = (
  edge: Edge<Owner, Name>,
  from: StateNode<Owner, Name, Data, Tag>,
  to: StateNode<Owner, Name, Data, Tag>,
) => void;

/** Decides which transitions to take. Each public method is a request, called by the queue in its turn. */
export class Interpreter<Owner, Name extends string> {
  observers: readonly Observer<Owner, Name>[] = [];
  private readonly lifecycle: Lifecycle<Owner, Name>;
  /** The path whose update hooks are running. Any change to the stack cuts them short. */
  private updating: StateNode<Owner, Name> | undefined;

  constructor(
    readonly stack: Stack<Owner, Name>,
    private readonly owner: Owner,
    private readonly queue: RequestQueue,
  ) {
    this.lifecycle = new Lifecycle(stack, owner, queue);
  }

  start(): void {
    if (this.stack.depth === 0) this.lifecycle.open(this.stack.chart.root.leaf);
  }

  stop(): void {
    this.updating = undefined;
    this.lifecycle.closeAll();
  }

  /** Always begins a turn, so it can let the queue catch up between its phases. */
  tick(): void {
    const { stack, queue } = this;
    if (stack.depth === 0) return;
    stack.advance();
    this.poll();
    queue.drain();
    this.updating = stack.depth > 0 ? stack.top : undefined;
    for (let level = 0; this.updating && level <= this.updating.level; level++) {
      this.lifecycle.update(this.updating.lineage[level] as StateNode<Owner, Name>);
      queue.drain();
    }
  }

  /** Takes the first condition or timer that applies, and looks again after whatever its hooks ask for. */
  poll(): void {
    const { stack } = this;
    const frame = stack.depth - 1;
    const edge = frame < 0 ? undefined : this.firstDue();
    if (edge === undefined) return;
    const moved = this.follow(edge, undefined);
    // Left as it is, the timer of a state that outlasts its transition would fall due again at once.
    if (edge.trigger === 'after') stack.setTicks(frame, edge.source.level, 0);
    if (moved) this.queue.submit(this, this.poll);
  }

  handle(event: string, payload: unknown): void {
    const { stack } = this;
    const edge = stack.depth === 0 ? undefined : this.firstHandler(event, payload);
    if (edge !== undefined) this.respond(edge, payload);
    else if (!stack.chart.events.has(event)) this.unknown(event);
  }

  take(transition: Transition<Owner, Name>): void {
    const { stack } = this;
    if (stack.depth === 0) return;
    const edge = createEdge(stack.chart, stack.top, { trigger: 'call', cause: 'asked for' }, transition);
    if (!edge.target || stack.allows(edge.target)) this.respond(edge, undefined);
    else this.queue.fail(stack.error(`${edge.target.name} is switched off`, 'Switch it on first'));
  }

  switchOn(node: StateNode<Owner, Name>): void {
    const { switchedOff } = this.stack;
    const index = switchedOff.indexOf(node);
    if (index >= 0) this.stack.switchedOff = switchedOff.toSpliced(index, 1);
  }

  switchOff(node: StateNode<Owner, Name>, fallback: StateNode<Owner, Name>): void {
    const { stack } = this;
    if (!stack.switchedOff.includes(node)) stack.switchedOff = [...stack.switchedOff, node];
    if (!stack.holds(node)) return;
    while (stack.holds(node)) {
      const way = stack.depth > 1 ? pop() : go(fallback.name);
      this.follow(createEdge(stack.chart, node, { trigger: 'call', cause: 'switched off' }, way), undefined);
    }
    this.queue.submit(this, this.poll);
  }

  private firstDue(): Edge<Owner, Name> | undefined {
    const { stack } = this;
    const { top } = stack;
    for (let index = 0; index < top.polled.length; index++) {
      const edge = top.polled[index] as Edge<Owner, Name>;
      if (edge.ticks > 0 && stack.ticksAt(stack.depth - 1, edge.source.level) < edge.ticks) continue;
      if (this.applies(edge, undefined)) return edge;
    }
    return undefined;
  }

  private firstHandler(event: string, payload: unknown): Edge<Owner, Name> | undefined {
    const { handlers } = this.stack.top;
    for (let index = 0; index < handlers.length; index++) {
      const edge = handlers[index] as Edge<Owner, Name>;
      if (edge.event === event && this.applies(edge, payload)) return edge;
    }
    return undefined;
  }

  private applies(edge: Edge<Owner, Name>, payload: unknown): boolean {
    if (edge.target !== undefined && !this.stack.allows(edge.target)) return false;
    try {
      return edge.test === undefined || edge.test(this.owner, payload);
    } catch (error) {
      this.lifecycle.blame(edge.source, `its test "${edge.cause}"`, error);
      return false;
    }
  }

  /** The world may have changed under a suspended state, so one that is resumed checks its conditions. */
  private respond(edge: Edge<Owner, Name>, payload: unknown): void {
    if (this.follow(edge, payload) && edge.kind === 'pop') this.queue.submit(this, this.poll);
  }

  private follow(edge: Edge<Owner, Name>, payload: unknown): boolean {
    const from = this.stack.top;
    if (!this.lifecycle.follow(edge, payload)) return false;
    this.updating = undefined;
    if (this.observers.length > 0) this.announce(edge, from);
    return true;
  }

  private announce(edge: Edge<Owner, Name>, from: StateNode<Owner, Name>): void {
    for (const observer of this.observers) {
      try {
        observer(edge, from, this.stack.top);
      } catch (error) {
        this.lifecycle.blame(this.stack.top, 'an observer', error);
      }
    }
  }

  private unknown(event: string): void {
    const known = [...this.stack.chart.events].join(', ');
    const remedy = `Send one of [${known}], or have the chart ignore it with "on: { ${event}: stay() }"`;
    this.queue.fail(this.stack.error(`there is no event "${event}"`, remedy));
  }
}
