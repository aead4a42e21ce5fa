import { push, unwind } from '../definition';
import type { Machine, Message } from '../machine';

/** How many of the latest transitions a failure lists. */
const transitionsShown = 10;

/**
 * Drives a machine in a unit test. Its methods chain, and a failed expectation throws a plain `Error` that
 * lists the latest transitions, so it works in any test runner or in none.
 */
export class StackTester<Owner, Name extends string, Events, Data, Tag extends string> {
  /** Every transition so far, such as `tick 3: [Ground/Run] --fire--> [Ground/Run, Fire]`. */
  readonly history: string[] = [];
  private tick = 0;

  /** Starts the machine, unless it is running already. */
  constructor(readonly machine: Machine<Owner, Name, Events, Data, Tag>) {
    machine.start();
    let before = this.describeStack();
    machine.observe(({ cause }) => {
      const after = this.describeStack();
      this.history.push(`tick ${this.tick}: ${before} --${cause}--> ${after}`);
      before = after;
    });
  }

  /** Goes straight to a stack, given from the bottom up. Hooks run as they do for `unwind` and `push`. */
  given(bottom: Name, ...pushed: Name[]): this {
    this.machine.take(unwind(bottom));
    for (const name of pushed) this.machine.take(push(name));
    return this;
  }

  send<Event extends keyof Events & string>(...message: Message<Events, Event>): this {
    this.machine.send<Event>(...message);
    return this;
  }

  step(ticks = 1): this {
    for (let done = 0; done < ticks; done++) {
      this.tick++;
      this.machine.step();
    }
    return this;
  }

  /** Steps until a state is active in the top frame, and fails if that takes more than `maxTicks`. */
  stepUntil(name: Name, maxTicks = 1000): this {
    for (let done = 0; !this.machine.isIn(name); done++) {
      if (done >= maxTicks) this.fail(`to reach ${name} within ${maxTicks} ticks`);
      this.step();
    }
    return this;
  }

  /** Expects one frame for each name, from the bottom up. A name may be any state on its frame's path. */
  expectStack(...names: Name[]): this {
    const { machine } = this;
    const states = names.map((name) => machine.chart.state(name));
    const matches =
      states.length === machine.depth &&
      states.every((state, frame) => state.contains(machine.leafAt(frame)));
    if (!matches) this.fail(`the stack [${names.join(', ')}]`);
    return this;
  }

  private describeStack(): string {
    return `[${this.machine.paths().join(', ')}]`;
  }

  private fail(expected: string): never {
    const problem = `Chart "${this.machine.chart.name}": expected ${expected}, but the stack is ${this.describeStack()}.`;
    throw new Error([problem, ...this.history.slice(-transitionsShown)].join('\n  '));
  }
}
