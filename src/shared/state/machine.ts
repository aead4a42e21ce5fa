import type { AnyChart, Chart } from './chart';
import type { Transition } from './definition';
import type { Edge } from './edge';
import { Interpreter } from './interpreter';
import { MachineView } from './machine-view';
import { RequestQueue } from './request-queue';
import { type MachineSnapshot, restoreSnapshot, takeSnapshot } from './snapshot';
import { Stack } from './stack';
import type { AnyState, StateNode } from './state-node';

/** A machine of any chart. For tools, which work on every machine. */
// biome-ignore lint/suspicious/noExplicitAny: no narrower type accepts every machine.
export type AnyMachine = Machine<any, any, any, any, any>;

/** The type of a machine that runs a chart, as in `MachineOf<typeof doorChart>`. */
export type MachineOf<Of extends AnyChart> =
  Of extends Chart<infer Owner, infer Name, infer Events, infer Data, infer Tag>
    ? Machine<Owner, Name, Events, Data, Tag>
    : never;

/** Called after each transition. `from` and `to` are the innermost states of the top frame. */
export type Observer<Owner, Name extends string, Data = object, Tag extends string = string> = (
  edge: Edge<Owner, Name>,
  from: StateNode<Owner, Name, Data, Tag>,
  to: StateNode<Owner, Name, Data, Tag>,
) => void;

/** The arguments of `send`: an event, and its payload if it has one. */
export type Message<Events, Event extends keyof Events> = undefined extends Events[Event]
  ? [event: Event, payload?: Events[Event]]
  : [event: Event, payload: Events[Event]];

/**
 * Runs a chart for one owner. This class changes the state, and `MachineView` answers questions about it.
 * A change that a hook asks for waits until the current transition is done.
 */
export class Machine<
  Owner,
  Name extends string,
  Events = object,
  Data = object,
  Tag extends string = never,
> extends MachineView<Owner, Name, Data, Tag> {
  private readonly interpreter: Interpreter;

  constructor(
    readonly chart: Chart<Owner, Name, Events, Data, Tag>,
    readonly owner: Owner,
    private readonly queue = new RequestQueue(),
  ) {
    super(new Stack(chart));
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

  /** One tick: counts it in the top frame, calls `settle`, then the update hooks from the outside in. */
  step(): void {
    if (this.queue.busy)
      throw this.stack.error('a hook cannot step its machine', 'Step it from the game loop');
    this.queue.submit(this.interpreter, this.interpreter.step);
  }

  /** Follows conditions and timers until none applies, without letting time pass. */
  settle(): void {
    this.queue.submit(this.interpreter, this.interpreter.settle);
  }

  /** Delivers an event. If no active state handles it, nothing happens. */
  send<Event extends keyof Events & string>(...message: Message<Events, Event>): void;
  send(event: string, payload?: unknown): void {
    this.queue.submit(this.interpreter, this.interpreter.send, event, payload);
  }

  /** Takes a transition that the chart does not declare, such as `machine.take(push('Fire'))`. */
  take(transition: Transition<Owner, Name>): void {
    // A wrong name is the caller's error, so it must not wait in the queue.
    if (transition.target !== undefined) this.stack.find(transition.target);
    this.queue.submit(this.interpreter, this.interpreter.take, transition as Transition<unknown, string>);
  }

  /** Undoes `switchOff`. */
  switchOn(name: Name): void {
    this.queue.submit(this.interpreter, this.interpreter.switchOn, this.stack.find(name));
  }

  /**
   * Ignores transitions into a state, in this machine only. If the state is on the stack, frames are popped
   * until it is gone. In the bottom frame, it is replaced by its parent's initial state.
   */
  switchOff(name: Name): void {
    const state = this.stack.find(name);
    const fallback = (state.parent as AnyState).leaf;
    if (state.contains(fallback)) {
      const remedy = 'Switch off its parent, or make another state initial';
      throw this.stack.error(`${name} is an initial state, so it cannot be switched off`, remedy);
    }
    this.queue.submit(this.interpreter, this.interpreter.switchOff, state, fallback);
  }

  /** Calls `observer` after each transition, until the function it returns is called. */
  observe(observer: Observer<Owner, Name, Data, Tag>): () => void {
    const { interpreter } = this;
    interpreter.observers = [...interpreter.observers, observer];
    return () => {
      interpreter.observers = interpreter.observers.filter((other) => other !== observer);
    };
  }

  /** All that the machine remembers, as plain JSON. */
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
