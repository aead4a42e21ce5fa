import * as v from 'valibot';
import { count } from '#shared/lenient';
import { grantableMoves } from './level';

export const savePointSchema = v.object({
  /** The object id of the checkpoint, or 0 for the spawn. */
  checkpoint: count,
  keys: count,
  /** The ids of what is used up for good: keys and pickups taken, doors unlocked, enemies defeated. */
  spent: v.array(count),
  /** The channels that are powered for good. */
  latched: v.array(v.string()),
  /** The ids of the cogs found. */
  cogs: v.array(count),
  moves: v.array(v.picklist(grantableMoves)),
  echoSlots: v.pipe(count, v.maxValue(3)),
});

/** How things stood at the last checkpoint: all that a death, or a saved game, goes back to. */
export type SavePoint = v.InferOutput<typeof savePointSchema>;
