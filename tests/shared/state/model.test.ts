import { deepStrictEqual, ok } from 'node:assert';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type AnyChart, Chart, ChartError, Machine } from '#state';
import { defaults, randomPlay, tags } from './support/random-play';
import { Reference } from './support/reference';

/** Asks a machine, or a view of a snapshot, everything that does not depend on which state is innermost. */
function answersOf(view, definition) {
  const topmost = Object.fromEntries(Object.keys(defaults).map((key) => [key, view.topmost(key)]));
  return {
    data: view.depth > 0 && [view.data, view.bottom.data, topmost],
    tags: tags.map((tag) => [view.hasTag(tag), view.holdsTag(tag), view.hadTag(tag), view.ticksInTag(tag)]),
    names: Object.keys(definition.states).map((name) => [
      view.isIn(name),
      view.holds(name),
      view.wasIn(name),
      view.ticksIn(name),
    ]),
    timer: [view.duration, view.elapsed],
  };
}

/** The same definition, with an empty child inside each state that had none. */
function withChildren(definition) {
  const states = Object.entries(definition.states).flatMap(([name, state]) =>
    state.initial
      ? [[name, state]]
      : [
          [name, { ...state, initial: `${name} child` }],
          [`${name} child`, { parent: name }],
        ],
  );
  return { ...definition, states: Object.fromEntries(states) };
}

/** A machine and its reference, given the same turns. */
class Twins {
  readonly real = { log: [] as string[], facts: 0, fuel: 0, machine: undefined };
  readonly model = structuredClone(this.real);
  private saved;

  constructor(
    private readonly chart: AnyChart,
    private readonly definition,
  ) {
    this.real.machine = new Machine(chart, this.real);
    this.model.machine = new Reference(definition, this.model);
    this.play({ action: ['start'] });
    this.save();
  }

  play({ action: [method, argument], facts = 0, fuel = 0 }) {
    if (method === 'save') return this.save();
    if (method === 'load') return this.load();
    const [real, model] = [this.real, this.model].map((player) => {
      Object.assign(player, { facts, fuel });
      try {
        return player.machine[method](argument);
      } catch (error) {
        return error;
      }
    });
    ok(model ? real instanceof ChartError : !real, `The engine gave ${real}, and the reference ${model}`);
  }

  compareBehaviour() {
    deepStrictEqual(this.real.log.join(), this.model.log.join());
    deepStrictEqual(answersOf(this.real.machine, this.definition), this.model.machine.answers());
  }

  compare() {
    this.compareBehaviour();
    deepStrictEqual(this.real.machine.snapshot(), this.model.machine.snapshot());
  }

  private save() {
    this.saved = JSON.stringify([this.real.machine.snapshot(), this.model.machine.data, this.real.log]);
  }

  /** Goes back to the last save in a new machine, which has nothing but the snapshot to go on. */
  private load() {
    const [snapshot, data, log] = JSON.parse(this.saved);
    this.real.machine = new Machine(this.chart, this.real);
    this.real.machine.restore(snapshot);
    this.model.machine.data = data;
    deepStrictEqual(answersOf(this.chart.view(snapshot), this.definition), this.model.machine.answers());
    this.real.log = log;
    this.model.log = [...log];
  }
}

/** Judges a whole life by its log alone, so these laws hold even if the reference shares a mistake. */
function checkLaws(log: string[]) {
  const active: { name: string; suspended: boolean }[] = [];
  for (const entry of log) {
    const [hook, name] = entry.split(' ');
    const state = active.findLast((other) => other.name === name);
    if (hook === 'enter') active.push({ name, suspended: false });
    else if (hook === 'exit') ok(active.pop()?.name === name, `${entry} does not match the last enter`);
    else if (hook !== 'effect') {
      ok(state?.suspended === (hook === 'resume'), `${entry} is out of turn`);
      state.suspended = hook === 'suspend';
    }
  }
  deepStrictEqual(active, [], 'Some states were entered and never exited');
}

test('On random charts and random play, machines that share a chart each do what a naive reference does', () => {
  const seen = new Map<string, number>();
  const property = fc.property(randomPlay, ({ definition, turns }) => {
    const chart = new Chart(definition);
    const pairs = [new Twins(chart, definition), new Twins(chart, definition)];
    for (const turn of turns) {
      pairs[turn.who].play(turn);
      for (const twins of pairs) twins.compare();
    }
    for (const twins of pairs) {
      twins.play({ action: ['stop'] });
      twins.compare();
      checkLaws(twins.real.log);
      for (const [hook] of twins.real.log.map((entry) => entry.split(' ')))
        seen.set(hook, (seen.get(hook) ?? 0) + 1);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });

  // A generator that stopped reaching some hook would pass without showing anything.
  expect(seen.size).toBe(6);
  expect(Math.min(...seen.values())).toBeGreaterThan(500);
});

test('Giving every state a child changes no hook, no data, no tag and no timer', () => {
  const property = fc.property(randomPlay, ({ definition, turns }) => {
    // The reference runs the chart as it was.
    const twins = new Twins(new Chart(withChildren(definition)), definition);
    for (const turn of turns) {
      twins.play(turn);
      twins.compareBehaviour();
    }
  });
  fc.assert(property, { seed: 2, numRuns: 150 });
});
