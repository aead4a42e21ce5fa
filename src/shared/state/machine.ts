import type { Chart, Edge, StateNode } from './chart';
import { ChartError } from './chart-error';
import type { Transition } from './definition';
import { mostRequests, type Receiver, RequestQueue } from './request-queue';
import { Stack, type StackSnapshot } from './stack';

export interface MachineSnapshot<Name extends string = string> extends StackSnapshot<Name> {
  readonly switchedOff: readonly Name[];
}

/** Told of each transition once it is complete. `from` and `to` are the top frame's leaves. */
export type Observer<Owner, Name extends string> = (
  edge: Edge<Owner, Name>,
  from: StateNode<Owner, Name>,
  to: StateNode<Owner, Name>,
) => void;

/** A machine of any chart, as tools see it. */
// biome-ignore lint/suspicious/noExplicitAny: a machine is invariant in its owner, names and events.
export type AnyMachine = Machine<any, any, any>;

/** More polled transitions than this in one tick can only be a cycle. */
const mostPolled = 32;

/** One owner's place in a chart. It decides which transition to take, and its stack takes it. */
export class Machine<Owner, Name extends string, Events = object> implements Receiver {
  private readonly stack: Stack<Owner, Name>;
  private off: readonly StateNode<Owner, Name>[] = [];
  private observers: readonly Observer<Owner, Name>[] = [];
  /** Counts transitions, to tell whether a hook brought one about. */
  private moves = 0;

  constructor(
    readonly chart: Chart<Owner, Name, Events>,
    readonly owner: Owner,
    private readonly queue = new RequestQueue(),
  ) {
    this.stack = new Stack(chart, owner, queue);
  }

  /** The innermost state of the top frame. */
  get state(): Name {
    return this.stack.top.name;
  }

  /** The innermost state of the bottom frame. */
  get base(): Name {
    return this.stack.leafAt(0).name;
  }

  /** What `state` was before the last transition. */
  get previous(): Name | undefined {
    return this.stack.previous?.name;
  }

  /** The number of frames: none before `start` and after `stop`. */
  get depth(): number {
    return this.stack.depth;
  }

  /** How many ticks `state` has been on top. */
  get ticks(): number {
    return this.ticksAt(this.depth - 1);
  }

  /** The innermost state of a frame, counted from the bottom. */
  leafAt(frame: number): StateNode<Owner, Name> {
    return this.stack.leafAt(frame);
  }

  /** The timer of a frame's innermost state, or of its ancestor `level` steps in from the outermost. */
  ticksAt(frame: number, level: number = this.leafAt(frame).lineage.length - 1): number {
    return this.stack.ticksAt(frame, level);
  }

  /** Each frame's path, from the bottom, such as `['Ground/Run', 'Fire']`. */
  paths(): string[] {
    return Array.from({ length: this.depth }, (_, frame) => this.leafAt(frame).path);
  }

  /** Whether a state is active in the top frame. */
  isIn(name: Name): boolean {
    return this.chart.state(name).contains(this.stack.top);
  }

  /** Whether a state is in any frame, on top or suspended. */
  holds(name: Name): boolean {
    return this.stack.lowestFrameWith(this.chart.state(name)) >= 0;
  }

  isOn(name: Name): boolean {
    return this.allows(this.chart.state(name));
  }

  /** Enters the chart's initial state. */
  start(): void {
    this.request(() => {
      if (this.depth === 0) this.stack.push(this.chart.root.leaf);
    });
  }

  /** Exits every frame. A stopped machine ignores ticks and events. */
  stop(): void {
    this.request(() => this.stack.unwindTo(0));
  }

  /** One tick: advances the top frame's timers, settles, then runs its update hooks from the outside in. */
  step(): void {
    this.request(tick);
  }

  /** Takes polled transitions until none applies, without letting time pass. */
  settle(): void {
    this.request(poll);
  }

  send<Event extends keyof Events & string>(
    ...message: undefined extends Events[Event] ? [Event, Events[Event]?] : [Event, Events[Event]]
  ): void;
  send(event: string, payload?: unknown): void {
    this.request(event, payload);
  }

  /** Takes a transition that the chart does not declare, such as `machine.take(push('Fire'))`. */
  take(transition: Transition<Owner, Name>): void {
    const edge = this.chart.edge(this.stack.top, 'call', 'asked for', transition);
    this.request(() => {
      if (this.depth === 0) return;
      if (edge.target && !this.allows(edge.target.leaf)) {
        this.fail(edge.target.name, 'it is switched off', 'Switch it on first');
      } else if (this.follow(edge, undefined) && edge.kind === 'pop') this.poll();
    });
  }

  switchOn(name: Name): void {
    const node = this.chart.state(name);
    this.request(() => {
      this.off = this.off.filter((other) => other !== node);
    });
  }

  /**
   * Makes transitions into a state count as absent. If it is in use, the frames above it are exited; then
   * a pushed state pops, and any other gives way to its parent's initial state.
   */
  switchOff(name: Name): void {
    const node = this.chart.state(name);
    const fallback = node.parent?.leaf ?? node;
    if (node.contains(fallback)) {
      throw new ChartError(
        this.chart.name,
        name,
        'an initial state cannot be switched off',
        'Switch off its parent, or make another state initial',
      );
    }
    this.request(() => {
      if (!this.off.includes(node)) this.off = [...this.off, node];
      const frame = this.stack.lowestFrameWith(node);
      if (frame < 0) return;
      const from = this.stack.top;
      const pops = frame > 0 && node.parent === this.chart.root;
      this.stack.evict(frame, pops ? undefined : fallback);
      const way: Transition<Owner, Name> = pops ? { kind: 'pop' } : { kind: 'go', target: fallback.name };
      this.announce(this.chart.edge(node, 'call', 'switched off', way), from);
      if (pops) this.poll();
    });
  }

  /** Calls `observer` after each transition, until the function it returns is called. */
  observe(observer: Observer<Owner, Name>): () => void {
    this.observers = [...this.observers, observer];
    return () => {
      this.observers = this.observers.filter((other) => other !== observer);
    };
  }

  snapshot(): MachineSnapshot<Name> {
    const { frames, previous } = this.stack.snapshot();
    return { frames, previous, switchedOff: this.off.map(({ name }) => name) };
  }

  /** Puts the machine where the snapshot was taken. No hook runs: the owner restores its own data. */
  restore(snapshot: MachineSnapshot): void {
    if (this.queue.busy) {
      throw new ChartError(
        this.chart.name,
        this.state,
        'a hook cannot restore a snapshot',
        'Restore it between ticks',
      );
    }
    const off = snapshot.switchedOff.map((name) => this.chart.state(name));
    this.stack.restore(snapshot);
    this.off = off;
  }

  /** For the queue alone: carries out a request whose turn has come. */
  receive(request: unknown, payload: unknown): void {
    if (typeof request === 'string') this.handle(request, payload);
    else if (request === tick) this.tick();
    else if (request === poll) this.poll();
    else (request as () => void)();
  }

  private request(request: string | symbol | (() => void), payload?: unknown): void {
    const { queue } = this;
    if (queue.busy) {
      // A tick drains the queue as it goes, so it cannot itself wait in it.
      if (request === tick)
        this.fail(this.state, 'a hook cannot step its machine', 'Step it from the game loop');
      else queue.add(this, request, payload);
      return;
    }
    queue.busy = true;
    this.outermost = true;
    this.receive(request, payload);
    this.drain();
    this.outermost = false;
    queue.release();
  }

  /** True while this machine's own request is running, rather than one taken from the queue. */
  private outermost = false;

  private drain(): void {
    if (!this.outermost) return;
    this.outermost = false;
    if (!this.queue.drain()) {
      this.fail(
        this.state,
        `its hooks made over ${mostRequests} requests in a row`,
        'Break the loop of events',
      );
    }
    this.outermost = true;
  }

  private handle(event: string, payload: unknown): void {
    if (this.depth === 0) return;
    const edges = this.stack.top.handlers.get(event);
    const edge = edges && this.choose(edges, payload);
    if (edge && this.follow(edge, payload) && edge.kind === 'pop') this.poll();
  }

  private tick(): void {
    if (this.depth === 0) return;
    this.stack.advance();
    this.poll();
    const { moves } = this;
    const { lineage } = this.stack.top;
    for (let level = 0; level < lineage.length && this.moves === moves && this.depth > 0; level++) {
      this.stack.update(lineage[level] as StateNode<Owner, Name>);
      this.drain();
    }
  }

  private poll(): void {
    let cycle: Name[] | undefined;
    for (let taken = 0; this.depth > 0; taken++) {
      const edge = this.choose(this.stack.top.polled, undefined);
      if (!edge) return;
      if (taken >= mostPolled) {
        cycle ??= [];
        const start = cycle.indexOf(this.state);
        cycle.push(this.state);
        if (start >= 0) {
          const loop = cycle.slice(start).join(' > ');
          this.fail(
            this.state,
            `its conditions lead round in a cycle, ${loop}`,
            'Make them exclude each other',
          );
          return;
        }
      }
      if (!this.follow(edge, undefined)) return;
      this.drain();
    }
  }

  private choose(edges: readonly Edge<Owner, Name>[], payload: unknown): Edge<Owner, Name> | undefined {
    for (let index = 0; index < edges.length; index++) {
      const edge = edges[index] as Edge<Owner, Name>;
      const { target, test, ticks } = edge;
      if (ticks > 0 && this.stack.ticksAt(this.depth - 1, edge.source.lineage.length - 1) < ticks) continue;
      if (target && !this.allows(target.leaf)) continue;
      // A condition that points at where the machine already is must not hide the ones after it.
      if (edge.kind === 'go' && edge.event === undefined && target?.contains(this.stack.top)) continue;
      try {
        if (!test || test(this.owner, payload)) return edge;
      } catch (error) {
        this.fail(edge.source.name, `its test "${edge.cause}" threw ${error}`, 'Fix the test', error);
      }
    }
    return undefined;
  }

  private allows(node: StateNode<Owner, Name>): boolean {
    for (let index = 0; index < this.off.length; index++) if (this.off[index]?.contains(node)) return false;
    return true;
  }

  /** Returns whether the stack changed. */
  private follow(edge: Edge<Owner, Name>, payload: unknown): boolean {
    const from = this.stack.top;
    if (!this.stack.follow(edge, payload)) return false;
    this.announce(edge, from);
    return true;
  }

  private announce(edge: Edge<Owner, Name>, from: StateNode<Owner, Name>): void {
    this.moves++;
    for (let index = 0; index < this.observers.length; index++) {
      try {
        this.observers[index]?.(edge, from, this.stack.top);
      } catch (error) {
        this.queue.fail(error);
      }
    }
  }

  private fail(state: string, problem: string, remedy: string, cause?: unknown): void {
    this.queue.fail(new ChartError(this.chart.name, state, problem, remedy, cause));
  }
}

const tick = Symbol('tick');
const poll = Symbol('poll');
