import { expect, it } from 'vitest';
import { asTiled } from '#editing/check-map';
import { Draft } from '#editing/draft';
import { newMap } from '#editing/map-content';
import { kinds } from '#game/world/kinds';
import { Report } from '#level/problem';
import { readSettings } from '#level/read-level';

function read(properties) {
  const report = new Report();
  const { par } = readSettings(asTiled({ format: '3', ...properties }), report);
  return [par, report.count];
}

it('a par is optional, may be 0, and is read under any letter case', () => {
  expect([{}, { par: '' }, { par: '0' }, { Par: '4' }].map(read)).toEqual([
    [undefined, 0],
    [undefined, 0],
    [0, 0],
    [4, 0],
  ]);
});

it.each([{ par: '-1' }, { par: '1.5' }, { par: 'two' }, { par: '100' }, { par: '1', format: '2' }])(
  '%o is a problem',
  (properties) => expect(read(properties)[1]).toBe(1),
);

it('the editor raises the format of a map that is given a par', () => {
  const draft = new Draft({ ...newMap('Old', 1), properties: { format: '2' } }, kinds);
  draft.apply({ kind: 'setMapProperty', name: 'par', value: '2' });
  expect(draft.map.properties).toEqual({ format: '3', par: '2' });
});
