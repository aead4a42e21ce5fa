import { expect, test } from 'vitest';
import { Chart, go } from '#state';
import { recordedChart } from './support/recorder';

test('States can be listed, parents first, and looked up by name, in whatever order they were declared', () => {
  const chart = new Chart({
    name: 'Test',
    initial: 'Ground',
    states: { Idle: { parent: 'Ground' }, Ground: { initial: 'Idle' } },
  });
  expect(chart.states.map(({ name }) => name)).toEqual(['Ground', 'Idle']);
  expect(chart.state('Idle').path).toBe('Ground/Idle');
  expect(chart.maxDepth).toBe(1);
});

test.each([
  ['an unknown target', { A: { on: { next: go('B') } } }, 'state "A": there is no state "B". Use one of A.'],
  ['an unknown parent', { A: { parent: 'B' } }, 'state "A": there is no state "B"'],
  ['an unknown refusal', { A: { refuses: ['B'] } }, 'state "A": there is no state "B"'],
  ['a ring of parents', { A: { parent: 'B' }, B: { parent: 'A' } }, 'state "A": it is its own ancestor'],
  ['a parent with no initial state', { A: {}, B: { parent: 'A' } }, 'Set "initial" to one of B.'],
  [
    'an initial state that is no child',
    { A: { initial: 'B' }, B: {} },
    'Remove "initial", or give it children.',
  ],
])('A chart with %s is refused as it is built', (_, states, message) => {
  expect(() => recordedChart(states)).toThrow(message);
});

test.each([0, -1, 1.5, Number.POSITIVE_INFINITY])('A stack of %d frames is refused', (maxDepth) => {
  expect(() => recordedChart({ Idle: {} }, { maxDepth })).toThrow(
    'Set "maxDepth" to a whole number, 1 or more',
  );
});
