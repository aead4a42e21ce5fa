/** The words in a map. Those of the game's own maps are in the catalogues, and any other stay as written. */
import { type Message, t, verbatim } from '#words';
import { builtInLevels } from './built-in-levels';
import type { Level } from './level';

/** The contexts of names, which may well be spelt like some word in a menu. */
export const nameContexts = { level: 'level name', speaker: 'speaker' } as const;

export function wordsIn({ id }: Pick<Level, 'id'>, english: string, context?: string): Message {
  return builtInLevels.includes(id) ? { english, context } : verbatim(english);
}

export function nameOfLevel(level: Pick<Level, 'id' | 'name'>): string {
  return t(wordsIn(level, level.name, nameContexts.level));
}
