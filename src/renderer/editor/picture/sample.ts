import { Draft } from '#editing/draft';
import { newMap } from '#editing/map-content';
import { kinds } from '#game/world/kinds';
import type { ObjectForm } from '#level/object-form';
import { memoize } from '#view/cast/rig/bake';
import { newObject } from '../objects';
import { ObjectArt } from './object-art';

/** The cell of an empty room in which each sample stands. */
export const sampleCell = { column: 20, row: 18 };

/** The art of one new object of a kind, for the palette and for the pointer to carry. */
export const sampleOf = memoize((form: ObjectForm) => {
  const draft = new Draft({ ...newMap('', 1), objects: [] }, kinds);
  draft.apply({ kind: 'add', objects: [newObject(form, sampleCell)] });
  return new ObjectArt(draft.level);
});
