import { type Beat, beatTicks } from '../waypoints/hint';

/** One step of a search: a few beats in a row. */
export type SearchMove = readonly Beat[];

/** It has no aim but that of its direction keys, so a keyboard can play it. */
export function beat(held: number, ticks = beatTicks): Beat {
  return { held, ticks, aim: null };
}
