import fc from 'fast-check';
import { condition, go, pop, push, reenter, stay, unwind } from '#state';
import { events, randomTree, type Tree } from './random-chart';
import { hookNames } from './recorder';

/** The owner of a machine or of a reference. */
interface Player {
  machine: Record<string, (argument?: unknown) => unknown>;
  log: string[];
  /** Guards that hold and hooks that make requests each burn one, so that no chart can cycle for ever. */
  fuel: number;
  facts: number;
}

const sometimes = <Value>(value: fc.Arbitrary<Value>, oneIn: number) =>
  fc.oneof({ weight: oneIn - 1, arbitrary: fc.constant(undefined) }, value);

export const defaults = { gravity: 0, height: 0 };
export const tags = ['red', 'blue'];

function playOn(tree: Tree) {
  const name = fc.constantFrom(...tree.map((state) => state.name));
  const effect = ({ log }: Player) => void log.push('effect');
  const move = fc
    .tuple(fc.constantFrom(go, go, go, push, push, reenter, unwind, pop, pop, stay), name)
    .map(([kind, target]) =>
      kind === pop || kind === stay ? (kind as typeof pop)(effect) : (kind as typeof go)(target, effect),
    );
  const guard = fc
    .nat(3)
    .map((bit) =>
      condition(`fact ${bit}`, (player: Player) => (player.facts >> bit) % 2 === 1 && player.fuel-- > 0),
    );
  const rules = fc.array(fc.tuple(guard, move), { maxLength: 2 });
  const on = fc.record(Object.fromEntries(events.map((event) => [event, rules])));
  const request = fc.oneof(
    { weight: 4, arbitrary: fc.tuple(fc.constant('send'), fc.constantFrom(...events)) },
    { weight: 2, arbitrary: fc.tuple(fc.constant('take'), move) },
    { weight: 2, arbitrary: fc.tuple(fc.constantFrom('switchOn', 'switchOff'), name) },
    fc.tuple(fc.constantFrom('settle', 'start')),
  );
  const hook = (entry: string) =>
    fc
      .tuple(sometimes(request, 6), sometimes(fc.constant(true), 25))
      .map(([asks, throws]) => (player: Player) => {
        player.log.push(entry);
        if (asks && player.fuel-- > 0) player.machine[asks[0]](asks[1]);
        if (throws) throw new Error(entry);
      });
  const states = tree.map((state) => [
    state.name,
    fc.record({
      parent: fc.constant(state.parent),
      initial: fc.constant(state.initial),
      // A value may equal the default, which is not the same as leaving it out.
      data: fc.record({ gravity: fc.nat(3), height: fc.nat(3) }, { requiredKeys: [] }),
      tags: fc.subarray(tags),
      refuses: fc.array(name, { maxLength: 1 }),
      after: sometimes(fc.tuple(fc.integer({ min: 1, max: 3 }), move), 2),
      when: rules,
      on,
      ...Object.fromEntries(hookNames.map((kind) => [kind, hook(`${kind} ${state.name}`)])),
    }),
  ]);
  const definition = fc.record({
    name: fc.constant('Random'),
    initial: fc.constant('S0'),
    data: fc.constant(defaults),
    tags: fc.constant(tags),
    maxDepth: fc.integer({ min: 1, max: 4 }),
    when: rules,
    on,
    states: fc.record(Object.fromEntries(states)),
  });
  const action = fc.oneof(
    { weight: 10, arbitrary: request },
    { weight: 7, arbitrary: fc.constant(['step']) },
    { weight: 2, arbitrary: fc.tuple(fc.constantFrom('save', 'save', 'load', 'load', 'stop', 'start')) },
  );
  const turn = fc.record({ who: fc.nat(1), facts: fc.nat(15), fuel: fc.nat(5), action });
  return fc.record({ definition, turns: fc.array(turn, { maxLength: 100, size: 'max' }) });
}

/** A chart that uses every feature, and turns for two machines that share it. */
export const randomPlay = randomTree.chain(playOn);
