import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Draft } from '#editing/draft';
import { writeMap } from '#editing/write-map';
import { kinds } from '#game/world/kinds';
import { countProblems } from '#level/problem';
import { anyEdit } from './edits';
import { levelIn, open, starter } from './maps';

const { map } = open(starter);
const edits = fc.array(anyEdit, { minLength: 1, maxLength: 4 });
const gesture = fc.record({ how: fc.constantFrom('once', 'drag', 'cancelled', 'undo', 'redo'), edits });

function perform(draft, { how, edits }) {
  if (how === 'once') return draft.apply(...edits);
  if (how === 'undo' || how === 'redo') return draft[how]();
  draft.begin();
  for (const edit of edits) draft.apply(edit);
  if (how === 'cancelled') draft.revert();
  draft.end();
}

it('gives the original map when any sequence of edits is undone, and the edited one when it is redone', () => {
  const property = fc.property(fc.array(gesture, { maxLength: 20, size: 'max' }), (gestures) => {
    const draft = new Draft(map, kinds);
    for (const each of gestures) perform(draft, each);
    const edited = writeMap(draft.map, kinds);
    let steps = 0;
    for (; draft.canUndo; steps++) draft.undo();
    expect(draft.map).toEqual(map);
    for (; steps > 0; steps--) draft.redo();
    expect(writeMap(draft.map, kinds)).toBe(edited);
  });
  fc.assert(property, { seed: 14, numRuns: 150 });
});

it('writes any edited map so that it reads back whole, with the problems that the draft had', () => {
  const property = fc.property(edits, (each) => {
    const draft = new Draft(map, kinds);
    draft.apply(...each);
    const text = writeMap(draft.map, kinds);
    expect(open(text)).toEqual({ map: draft.map, notKept: [] });
    const { level, problems } = levelIn(text);
    expect(level).toEqual(draft.playable());
    expect(countProblems(problems)).toBe(
      draft.problems.filter(({ severity }) => severity === 'problem').length,
    );
  });
  fc.assert(property, { seed: 14, numRuns: 100 });
});
