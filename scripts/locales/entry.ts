import { keyOf, type Message } from '../../src/shared/words/message.ts';

/** One text that a player can see, with what a translator should know about it. */
export interface Entry extends Pick<Message, 'english' | 'context'> {
  readonly notes: readonly string[];
  /** The files that it is in. */
  readonly places: readonly string[];
}

/** One entry for each text, in the order in which they were first met. */
export function merged(entries: readonly Entry[]): Entry[] {
  const byKey = new Map<string, Entry>();
  for (const entry of entries) {
    const earlier = byKey.get(keyOf(entry));
    byKey.set(keyOf(entry), {
      ...entry,
      notes: [...new Set([...(earlier?.notes ?? []), ...entry.notes])],
      places: [...new Set([...(earlier?.places ?? []), ...entry.places])],
    });
  }
  return [...byKey.values()];
}
