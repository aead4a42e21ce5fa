import * as v from 'valibot';
import { count } from '#shared/lenient';
import { grantableMoves } from './level';

/** Readonly, since every snapshot of the world shares the one list. */
const listOf = <Item extends v.GenericSchema>(item: Item) => v.pipe(v.array(item), v.readonly());

export const savePointSchema = v.object({
  /** The object id of the checkpoint, or 0 for the spawn. */
  checkpoint: count,
  keys: count,
  /** The ids of what is used up for good: keys and pickups taken, doors unlocked, enemies defeated. */
  spent: listOf(count),
  /** The channels that are powered for good. */
  latched: listOf(v.string()),
  /** The ids of the cogs found. */
  cogs: listOf(count),
  moves: listOf(v.picklist(grantableMoves)),
  echoSlots: v.pipe(count, v.maxValue(3)),
});

/** How things stood at the last checkpoint: all that a death, or a saved game, goes back to. */
export type SavePoint = Readonly<v.InferOutput<typeof savePointSchema>>;
