import { expect, it } from 'vitest';
import { levelOf, problemsOf, properties, tmx } from './sample-map';

const five = ['fire', 'block', 'slide', 'dive', 'charge'];

it.each([
  [{}, five],
  [{ format: 1, moves: 'all' }, five],
  [{ format: 2 }, [...five, 'call']],
  [{ format: 2, moves: 'Call, fire' }, ['fire', 'call']],
])('a map with %j starts with %j', (values, moves) => {
  expect(levelOf(tmx({ head: properties(values) })).moves).toEqual(moves);
});

it.each(['crate', 'scope', 'relay'])('a %s needs format 2, and the map is told how to have it', (type) => {
  const objects = `<object id="3" type="${type}" x="32" y="0" width="16" height="16"/>`;
  expect(problemsOf(tmx({ objects }))).toEqual([
    expect.stringMatching(/needs level format 2.*set format to 2/),
  ]);
  expect(problemsOf(tmx({ objects, head: properties({ format: 2 }) }))).toEqual([]);
});

it('so does the move call', () => {
  expect(problemsOf(tmx({ head: properties({ moves: 'call' }) }))).toEqual([
    expect.stringContaining('needs level format 2'),
  ]);
});
