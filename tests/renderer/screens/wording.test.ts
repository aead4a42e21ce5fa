import { expect, it } from 'vitest';
import { formatTime, placeOf } from '#screens/wording';

it.each([
  [0, '0:00.00'],
  [3599, '0:59.98'],
  [11_235, '3:07.25'],
  [216_060, '1:00:01.00'],
])('%i ticks read as %s', (ticks, text) => {
  expect(formatTime(ticks)).toBe(text);
});

it('places campaign levels in their zone, and other levels nowhere', () => {
  expect(['cistern-2', 'foundry-boss', 'training'].map(placeOf)).toEqual([
    'The Cistern - II',
    'The Foundry - Guardian',
    undefined,
  ]);
});
