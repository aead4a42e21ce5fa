import { expect, test } from 'vitest';
import { Chart, go, Machine, named, pop, push, stay } from '#state';

const chart = new Chart({
  name: 'Hero',
  initial: 'Ground',
  maxDepth: 3,
  data: { gravity: 10, height: 24 },
  tags: ['airborne', 'rising', 'busy'],
  on: { fire: push('Fire'), roll: push('Roll'), done: pop() },
  states: {
    Ground: { on: { jump: go('Air') } },
    Air: { initial: 'Jump', tags: ['airborne'], data: { gravity: 8, height: 20 }, after: [50, stay()] },
    Jump: { parent: 'Air', tags: ['rising', 'airborne'], data: { gravity: 5 }, after: [3, go('Fall')] },
    Fall: { parent: 'Air' },
    Fire: { tags: ['busy'] },
    Roll: { data: { height: 24 } },
  },
});

/** Starts a machine, then sends each event and steps each number of ticks. */
function after(...moves) {
  const machine = new Machine(chart, {});
  machine.start();
  for (const move of moves) {
    if (typeof move === 'string') machine.send(move);
    else for (let tick = 0; tick < move; tick++) machine.step();
  }
  return machine;
}

test("A state has the chart's data, overridden by its ancestors and then by itself", () => {
  expect(after().data).toEqual({ gravity: 10, height: 24 });
  expect(after('jump').data).toEqual({ gravity: 5, height: 20 });
  expect(after('jump', 3).data).toEqual({ gravity: 8, height: 20 });
});

test('Data is shared by every machine of a chart, so it cannot be written to', () => {
  expect(after('jump').data).toBe(chart.state('Jump').data);
  expect(() => Object.assign(after().data, { gravity: 0 })).toThrow(TypeError);
});

test("A state has its own tags and its ancestors'", () => {
  expect(chart.state('Jump').tags).toEqual(['airborne', 'rising']);
  const falling = after('jump', 3);
  expect([falling.hasTag('airborne'), falling.hasTag('rising')]).toEqual([true, false]);
});

test('A pushed state hides the data and tags below it from `data` and `hasTag`, but not from the rest', () => {
  const machine = after('jump', 'fire');
  expect([machine.data.gravity, machine.topmost('gravity'), machine.bottom.data.gravity]).toEqual([10, 5, 5]);
  expect([machine.hasTag('airborne'), machine.holdsTag('airborne')]).toEqual([false, true]);
  expect(after('fire').holdsTag('airborne')).toBe(false);
});

test('`topmost` stops at a frame that sets the key, even to the default, and else gives the default', () => {
  expect(after('jump', 'roll', 'fire').topmost('height')).toBe(24);
  expect(after('jump', 'roll', 'fire').topmost('gravity')).toBe(5);
  expect(after('fire').topmost('gravity')).toBe(10);
});

test('`wasIn` and `hadTag` ask about the path before the last transition', () => {
  const machine = after('jump', 'fire');
  expect([machine.wasIn('Air'), machine.wasIn('Fire')]).toEqual([true, false]);
  expect([machine.hadTag('airborne'), machine.hadTag('busy')]).toEqual([true, false]);
  expect([after().wasIn('Ground'), after().hadTag('busy')]).toEqual([false, false]);
});

test('The ticks in an ancestor count all its children, and are frozen while it is suspended', () => {
  const machine = after('jump', 5, 'fire', 9);
  expect([machine.ticksIn('Air'), machine.ticksIn('Fall'), machine.ticksIn('Jump')]).toEqual([5, 2, 0]);
  expect([0, 1, 2].map((level) => machine.ticksAt(0, level))).toEqual([5, 2, 0]);
  expect(['airborne', 'busy', 'rising'].map((tag) => machine.ticksInTag(tag))).toEqual([5, 9, 0]);
});

test("`duration` and `elapsed` follow the innermost timer, which may be an ancestor's", () => {
  const timer = ({ elapsed, duration }) => [elapsed, duration];
  expect([after(4), after('jump', 2), after('jump', 5)].map(timer)).toEqual([
    [4, undefined],
    [2, 3],
    [5, 50],
  ]);
});

test('A table by name gives a state its own entry, or that of its nearest ancestor', () => {
  const clips = { Air: 'flail', Jump: 'leap' };
  const found = ['Jump', 'Fall', 'Ground'].map((name) => chart.state(name).lookUp(clips));
  expect(found).toEqual(['leap', 'flail', undefined]);
});

test('A view of a snapshot answers as the machine did then', () => {
  const machine = after('jump', 2, 'fire');
  const view = chart.view(JSON.parse(JSON.stringify(machine.snapshot())));
  machine.stop();
  expect([view.state, view.topmost('gravity'), view.ticksInTag('rising')]).toEqual(['Fire', 5, 2]);
});

test('A stopped machine has no tags, and the data of the state that starting it would enter', () => {
  const states = { Open: { tags: ['lit'], data: { width: 2 } } };
  const door = new Machine(
    new Chart({ name: 'Door', initial: 'Open', tags: ['lit'], data: { width: 0 }, states }),
    {},
  );
  expect([door.hasTag('lit'), door.holdsTag('lit')]).toEqual([false, false]);
  expect([door.data.width, door.topmost('width')]).toEqual([2, 2]);
});

test('A key or tag that the chart does not declare is an error, for callers that have no compiler', () => {
  const door = (Open) => () =>
    new Chart({ name: 'Door', initial: 'Open', data: { width: 0 }, states: { Open } });
  expect(door({ data: { widht: 1 } })).toThrow(
    `Chart "Door", state "Open": "widht" is not in the chart's "data". Use one of [width], or add it there.`,
  );
  expect(door({ tags: ['toString'] })).toThrow(`"toString" is not in the chart's "tags"`);
  expect(() => after().hasTag('airbourne')).toThrow('Use one of [airborne, rising, busy]');
  expect(() => after('fire').topmost('gravty')).toThrow('"gravty" is not in');
  expect(() => chart.root.hasTag('airbourne')).toThrow('Chart "Hero"');
});

test('A state made with `named` has its data and tags like any other', () => {
  const states = { ...chart.definition.states, ...named('Glide', { parent: 'Air', data: { gravity: 1 } }) };
  const { data, tags } = new Chart({ ...chart.definition, states }).state('Glide');
  expect([data, tags]).toEqual([{ gravity: 1, height: 20 }, ['airborne']]);
});
