import { describe, expect, it } from 'vitest';
import { Draft } from '#editing/draft';
import { newMap } from '#editing/map-content';
import { kinds } from '#game/world/kinds';
import { cellAt } from '#level/geometry';
import { Cell } from '#level/level';

const fresh = () => new Draft(newMap('Test', 1), kinds);
const ledge = { type: 'platform', left: 160, top: 256, width: 16, height: 48 };
const dab = (column, row, tile = 'solid') => ({ kind: 'paint', cells: [{ column, row }], tile });

describe('a draft', () => {
  it('starts as a level that plays', () => {
    const draft = fresh();
    expect(draft.problems).toEqual([]);
    expect(draft.playable()?.objects.map(({ type }) => type)).toEqual(['spawn', 'exit']);
  });

  it('raises an old format for a new object, in the same step, and gives the hero no new move', () => {
    const draft = new Draft({ ...newMap('Test', 1), properties: {} }, kinds);
    const { moves } = draft.level;
    draft.apply({ kind: 'add', objects: [ledge] });
    expect(draft.map.properties).toEqual({});
    draft.apply({ kind: 'add', objects: [{ ...ledge, type: 'camera' }] });
    expect([draft.map.properties.format, draft.level.moves, draft.problems]).toEqual(['3', moves, []]);
    draft.undo();
    expect(draft.map.properties).toEqual({});
  });

  it('raises an old format for a property that is newer than its object', () => {
    const draft = new Draft({ ...newMap('Test', 1), properties: { format: '2' } }, kinds);
    const ids = draft.apply({ kind: 'add', objects: [{ ...ledge, type: 'relay' }] });
    expect(draft.map.properties.format).toBe('2');
    draft.apply({ kind: 'setProperty', ids, name: 'channel', value: 'a' });
    expect(draft.map.properties.format).toBe('3');
  });

  it("keeps the author's run through undo and redo", () => {
    const draft = fresh();
    draft.apply({ kind: 'add', objects: [ledge] });
    draft.keepRun('a run');
    draft.undo();
    expect([draft.map.run, draft.map.objects.length, draft.canUndo]).toEqual(['a run', 2, false]);
    draft.redo();
    expect(draft.map.run).toBe('a run');
  });

  it('undoes a drag as one step, and redoes it', () => {
    const draft = fresh();
    draft.begin();
    draft.apply(dab(10, 10));
    draft.apply(dab(11, 10));
    draft.end();
    draft.undo();
    expect(draft.map).toEqual(newMap('Test', 1));
    expect(draft.canUndo).toBe(false);
    draft.redo();
    expect([10, 11, 12].map((column) => cellAt(draft.map, column, 10))).toEqual([1, 1, 0]);
  });

  it('keeps no step for a drag that is taken back, or an edit that changes nothing', () => {
    const draft = fresh();
    draft.begin();
    draft.apply(dab(10, 10), { kind: 'move', ids: [1], x: 16, y: 0 });
    draft.revert();
    draft.end();
    draft.apply(dab(0, 0), dab(-1, 5), { kind: 'move', ids: [1], x: 0, y: 0 });
    expect(draft.canUndo).toBe(false);
    expect(draft.map).toEqual(newMap('Test', 1));
  });

  it('paints in place, says where, and leaves a level that is being played alone', () => {
    const draft = fresh();
    const [{ cells }, played, heard] = [draft.map, draft.playable(), []];
    draft.onChange(({ painted }) => heard.push(...painted));
    draft.apply(dab(10, 12));
    expect(draft.map.cells).toBe(cells);
    expect(heard).toEqual([{ column: 10, row: 12, columns: 1, rows: 1 }]);
    expect(cellAt(played, 10, 12)).toBe(0);
  });

  it('fills up to the walls, and lets spikes lie under water', () => {
    const draft = fresh();
    draft.apply({ kind: 'paintArea', area: { column: 20, row: 0, columns: 1, rows: 99 }, tile: 'solid' });
    draft.apply({ kind: 'fill', from: { column: 25, row: 5 }, tile: 'water' }, dab(22, 18, 'spikes'));
    expect(draft.map.cells.filter((cell) => cell & Cell.water)).toHaveLength(18 * 18);
    expect(cellAt(draft.map, 22, 18)).toBe(Cell.water | Cell.spikes);
  });

  it('marks a problem on its object for as long as it lasts, and still has a level to draw', () => {
    const draft = fresh();
    const [id] = draft.apply({ kind: 'add', objects: [{ ...ledge, properties: { period: 'long' } }] });
    draft.apply(dab(10, 10));
    expect(draft.problems).toMatchObject([{ severity: 'problem', object: id }]);
    draft.apply(dab(11, 10));
    expect(draft.problems).toHaveLength(1);
    expect(draft.playable()).toBeUndefined();
    expect(draft.level.objects).toHaveLength(3);
    draft.apply({ kind: 'setProperty', ids: [id], name: 'period', value: undefined });
    expect(draft.problems).toEqual([]);
  });

  it('moves the objects with the terrain when the map grows to the left, and refuses a size past the limit', () => {
    const draft = fresh();
    draft.apply({ kind: 'resizeMap', area: { column: -4, row: 0, columns: 44, rows: 23 } });
    draft.apply({ kind: 'resizeMap', area: { column: 0, row: 0, columns: 1025, rows: 23 } });
    expect(draft.map.columns).toBe(44);
    expect(draft.map.objects[0].left).toBe(128);
    expect([3, 4, 5].map((column) => cellAt(draft.map, column, 5))).toEqual([0, 1, 0]);
  });
});
