import fc from 'fast-check';
import { expect, test } from 'vitest';
import { and, createActor, createMachine, stateIn } from 'xstate';
import { condition, go, reenter, stay } from '#state';
import { events, pathTo, randomTree, type Tree } from './support/random-chart';
import { note, Recorder, recordedChart } from './support/recorder';

interface Rule {
  source: string;
  target: string;
  event: string;
  kind: 'go' | 'reenter' | 'stay';
  /** The guard holds if the event's payload is at least this. */
  least: number;
}

/**
 * The engines differ by design in one case, which is left out. On the way from a state to its grandchild,
 * XState re-enters an active child between them, where this engine stops at the common ancestor.
 */
const isComparable = (tree: Tree, { source, target }: Rule) =>
  !pathTo(tree, target).slice(0, -2).includes(source);

const randomCase = randomTree.chain((tree) => {
  const name = fc.constantFrom(...tree.map((state) => state.name));
  const event = fc.constantFrom(...events);
  const kind = fc.constantFrom('go', 'go', 'go', 'reenter', 'stay');
  const rule = fc.record({ source: name, target: name, event, kind, least: fc.nat(2) });
  return fc.record({
    tree: fc.constant(tree),
    rules: fc
      .array(rule, { maxLength: 40, size: 'max' })
      .map((rules) => rules.filter((one) => isComparable(tree, one))),
    messages: fc.array(fc.tuple(event, fc.nat(2)), { maxLength: 40, size: 'max' }),
  });
});

function handlers<Handler>(rules: Rule[], state: string, translate: (rule: Rule) => Handler[]) {
  const of = (event: string) => rules.filter((rule) => rule.source === state && rule.event === event);
  return Object.fromEntries(events.map((event) => [event, of(event).flatMap(translate)]));
}

function inPushdown(tree: Tree, rules: Rule[]): Recorder {
  const translate = ({ kind, target, least }: Rule) => {
    const guard = condition('enough', (_, value: number) => value >= least);
    return [[guard, kind === 'stay' ? stay(note('effect')) : { go, reenter }[kind](target, note('effect'))]];
  };
  const states = tree.map(({ name, ...state }) => [name, { ...state, on: handlers(rules, name, translate) }]);
  return new Recorder(recordedChart(Object.fromEntries(states)));
}

function inXState(tree: Tree, rules: Rule[], log: string[]) {
  const translate = ({ kind, source, target, least }: Rule) => {
    const staying = { guard: ({ event }) => event.value >= least, actions: () => log.push('effect') };
    const moving = { ...staying, target: `#${target}`, reenter: source === target };
    if (kind !== 'go') return [kind === 'stay' ? staying : moving];
    // XState has no word for "unless it is there already", so a guard spells it out.
    return [{ ...staying, guard: and([stateIn(`#${target}`), staying.guard]) }, moving];
  };
  const statesIn = (parent?: string) =>
    Object.fromEntries(
      tree
        .filter((state) => state.parent === parent)
        .map(({ name, initial }) => [
          name,
          {
            id: name,
            initial,
            states: statesIn(name),
            entry: () => log.push(`enter ${name}`),
            exit: () => log.push(`exit ${name}`),
            on: handlers(rules, name, translate),
          },
        ]),
    );
  return createActor(createMachine({ initial: 'S0', states: statesIn() }));
}

function pathOf(value: string | object): string {
  return typeof value === 'string'
    ? value
    : Object.entries(value)
        .map(([name, inner]) => `${name}/${pathOf(inner)}`)
        .join();
}

test('On random hierarchies, the active states and the order of exits, effects and enters agree with XState', () => {
  let exits = 0;
  const property = fc.property(randomCase, ({ tree, rules, messages }) => {
    const log: string[] = [];
    const ours = inPushdown(tree, rules);
    const theirs = inXState(tree, rules, log).start();
    ours.machine.start();
    for (const [type, value] of messages) {
      ours.machine.send(type, value);
      theirs.send({ type, value });
      expect(ours.machine.paths().join()).toBe(pathOf(theirs.getSnapshot().value));
    }
    ours.expect(...log);
    exits += log.filter((entry) => entry.startsWith('exit')).length;
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
  expect(exits).toBeGreaterThan(2000);
});

test('Unlike XState, a way from a state to its grandchild keeps the child between them', () => {
  const tree = [
    { name: 'S0', parent: undefined, initial: 'Child' },
    { name: 'Child', parent: 'S0', initial: 'Here' },
    { name: 'Here', parent: 'Child', initial: undefined },
    { name: 'There', parent: 'Child', initial: undefined },
  ];
  const rules: Rule[] = [{ source: 'S0', target: 'There', event: 'a', kind: 'go', least: 0 }];
  const ours = inPushdown(tree, rules);
  ours.machine.start();
  ours.given().machine.send('a', 0);
  ours.expect('exit Here', 'effect', 'enter There');

  const log: string[] = [];
  inXState(tree, rules, log).start().send({ type: 'a', value: 0 });
  expect(log).toContain('exit Child');
});
