import { expect } from 'vitest';
import {
  type AnyChart,
  type AnyMachine,
  Chart,
  type ChartDefinition,
  condition,
  Machine,
  type State,
} from '#state';

export const hookNames = ['enter', 'update', 'exit', 'suspend', 'resume'] as const;

type Events = Record<string, unknown>;
type States = Record<string, State<Recorder, string, Events>>;
type Options = Partial<Omit<ChartDefinition<Recorder, string, Events>, 'states'>>;

/** The owner of a machine under test. Every hook of every state writes to its log. */
export class Recorder {
  readonly machine: AnyMachine;
  readonly facts = new Set<string>();
  log: string[] = [];

  constructor(chart: AnyChart) {
    this.machine = new Machine(chart, this);
  }

  /** Asserts that exactly these ran, in this order, since the last time it was asked. */
  expect(...entries: string[]): void {
    expect(this.log.splice(0)).toEqual(entries);
  }

  /** Sends events that only set the scene, and forgets their hooks. */
  given(...events: string[]): this {
    for (const event of events) this.machine.send(event);
    this.log = [];
    return this;
  }

  /** Lets ticks pass, and forgets their hooks. */
  wait(ticks: number): this {
    for (let tick = 0; tick < ticks; tick++) this.machine.step();
    return this.given();
  }
}

/** Holds while the recorder has a fact of that name. */
export const fact = (name: string) => condition(name, ({ facts }: Recorder) => facts.has(name));

/** A hook or effect that only writes to the log. */
export const note = (text: string) => (recorder: Recorder) => void recorder.log.push(text);

/** A hook or effect that sends events to its own machine. */
export const sends =
  (...events: string[]) =>
  ({ machine }: Recorder) => {
    for (const event of events) machine.send(event);
  };

/** A chart named Test that starts in its first state, and records each hook before running it. */
export function recordedChart(states: States, options: Options = {}): AnyChart {
  const recorded = Object.entries(states).map(([name, state]) => {
    const hooks = hookNames.map((hook) => [
      hook,
      (recorder: Recorder) => {
        recorder.log.push(`${hook} ${name}`);
        state[hook]?.(recorder);
      },
    ]);
    return [name, { ...state, ...Object.fromEntries(hooks) }];
  });
  const [initial = ''] = Object.keys(states);
  return new Chart({ name: 'Test', initial, maxDepth: 3, ...options, states: Object.fromEntries(recorded) });
}

/** A running machine, with an empty log. */
export function started(states: States, options?: Options): Recorder {
  const recorder = new Recorder(recordedChart(states, options));
  recorder.machine.start();
  return recorder.given();
}
