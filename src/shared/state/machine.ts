import type { AnyChart, Chart } from './chart';
import type { Transition } from './definition';
import { Interpreter, type Observer } from './interpreter';
import { MachineView } from './machine-view';
import { RequestQueue } from './request-queue';
import { type MachineSnapshot, restoreSnapshot, takeSnapshot } from './snapshot';
import { Stack } from './stack';
import type { StateNode } from './state-node';

/** A machine of any chart, as tools see it. */
// biome-ignore lint/suspicious/noExplicitAny: a machine is invariant in its owner, names and events.
export type AnyMachine = Machine<any, any, any, any, any>;

/** The type of a machine that runs a chart, as in `MachineOf<typeof doorChart>`. */
export type MachineOf<Of extends AnyChart> =
  Of extends Chart<infer Owner, infer Name, infer Events, infer Data, infer Tag>
    ? Machine<Owner, Name, Events, Data, Tag>
    : never;

/** The arguments of `send`: an event, and its payload if it has one. */
export type Message<Events, Event extends keyof Events> = undefined extends Events[Event]
  ? [event: Event, payload?: Events[Event]]
  : [event: Event, payload: Events[Event]];

/** One owner's place in a chart. Questions are answered at once; changes go through the queue. */
export class Machine<
  Owner,
  Name extends string,
  Events = object,
  Data = object,
  Tag extends string = never,
> extends MachineView<Owner, Name, Data, Tag> {
  private readonly interpreter: Interpreter<Owner, Name>;

  constructor(
    readonly chart: Chart<Owner, Name, Events, Data, Tag>,
    readonly owner: Owner,
    private readonly queue = new RequestQueue(),
  ) {
    super(new Stack<Owner, Name>(chart));
    this.interpreter = new Interpreter(this.stack, owner, queue);
  }

  /** Enters the chart's initial state. */
  start(): void {
    this.queue.submit(this.interpreter, this.interpreter.start);
  }

  /** Exits every frame. A stopped machine ignores ticks and events. */
  stop(): void {
    this.queue.submit(this.interpreter, this.interpreter.stop);
  }

  /** One tick: advances the top frame's timers, settles, then runs its update hooks from the outside in. */
  step(): void {
    if (this.queue.busy)
      throw this.stack.error('a hook cannot step its machine', 'Step it from the game loop');
    this.queue.submit(this.interpreter, this.interpreter.tick);
  }

  /** Takes polled transitions until none applies, without letting time pass. */
  settle(): void {
    this.queue.submit(this.interpreter, this.interpreter.poll);
  }

  send<Event extends keyof Events & string>(...message: Message<Events, Event>): void;
  send(event: string, payload?: unknown): void {
    this.queue.submit(this.interpreter, this.interpreter.handle, event, payload);
  }

  /** Takes a transition that the chart does not declare, such as `machine.take(push('Fire'))`. */
  take(transition: Transition<Owner, Name>): void {
    // A wrong name is the caller's error, so it must not wait in the queue.
    if (transition.target !== undefined) this.stack.find(transition.target);
    this.queue.submit(this.interpreter, this.interpreter.take, transition);
  }

  switchOn(name: Name): void {
    this.queue.submit(this.interpreter, this.interpreter.switchOn, this.stack.find(name));
  }

  /**
   * Makes transitions into a state count as absent. While it is in use, frames are popped; in the bottom
   * frame, it gives way to its parent's initial state.
   */
  switchOff(name: Name): void {
    const node = this.stack.find(name);
    const fallback = (node.parent as StateNode<Owner, Name>).leaf;
    if (node.contains(fallback)) {
      const remedy = 'Switch off its parent, or make another state initial';
      throw this.stack.error(`${name} is an initial state, so it cannot be switched off`, remedy);
    }
    this.queue.submit(this.interpreter, this.interpreter.switchOff, node, fallback);
  }

  /** Calls `observer` after each transition, until the function it returns is called. */
  observe(observer: Observer<Owner, Name, Data, Tag>): () => void {
    const { interpreter } = this;
    interpreter.observers = [...interpreter.observers, observer as Observer<Owner, Name>];
    return () => {
      interpreter.observers = interpreter.observers.filter((other) => other !== observer);
    };
  }

  snapshot(): MachineSnapshot<Name> {
    return takeSnapshot(this.stack);
  }

  /** Puts the machine where the snapshot was taken. No hook runs: the owner restores its own data. */
  restore(snapshot: MachineSnapshot): void {
    if (this.queue.busy)
      throw this.stack.error('a hook cannot restore a snapshot', 'Restore it between ticks');
    restoreSnapshot(this.stack, snapshot);
  }
}
