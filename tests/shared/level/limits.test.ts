import { DOMParser } from '@xmldom/xmldom';
import { distance } from 'fastest-levenshtein';
import { afterEach, expect, it, vi } from 'vitest';
import { maxElements, maxObjects } from '#level/limits';
import { object, problemsOf, tmx } from './sample-map';

vi.mock('fastest-levenshtein', { spy: true });
afterEach(() => vi.restoreAllMocks());

it('compares channel names in proportion to their number, however many are unwired', () => {
  function comparisons(count) {
    const pair = (_, at) =>
      object('door', { channel: `door ${at}` }, undefined, 3 + at * 2) +
      object('switch', { channel: `lever ${at}` }, undefined, 4 + at * 2);
    vi.mocked(distance).mockClear();
    const problems = problemsOf(tmx({ objects: Array.from({ length: count }, pair).join('') }));
    expect(problems.filter((problem) => problem.includes('Nothing powers'))).toHaveLength(count);
    return vi.mocked(distance).mock.calls.length;
  }
  expect(comparisons(100) / comparisons(50)).toBe(2);
});

it.each([
  ['objects', tmx({ objects: '<object/>'.repeat(maxObjects) }), 'It has over 10000 objects.'],
  [
    'properties',
    tmx({ head: `<properties>${'<property/>'.repeat(maxElements)}</properties>` }),
    'over 200000',
  ],
  [
    'objects in JSON',
    JSON.stringify({ layers: [{ objects: new Array(maxElements).fill({}) }] }),
    'over 200000',
  ],
])('refuses too many %s before it parses any', (_, map, message) => {
  const parsers = [vi.spyOn(DOMParser.prototype, 'parseFromString'), vi.spyOn(JSON, 'parse')];
  expect(problemsOf(map)).toEqual([expect.stringContaining(message)]);
  for (const parser of parsers) expect(parser).not.toHaveBeenCalled();
});

it("does not count a tileset's collision shapes as objects", () => {
  const shapes = `<tile id="0"><objectgroup>${'<object/>'.repeat(maxObjects)}</objectgroup></tile>`;
  const tilesets = `<tileset firstgid="1" source="pushdown.tsj"/><tileset firstgid="5" name="own">${shapes}</tileset>`;
  expect(problemsOf(tmx({ tilesets }))).toEqual([]);
});
