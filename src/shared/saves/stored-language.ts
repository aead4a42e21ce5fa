import * as v from 'valibot';
import { settingsSchema } from './settings';
import type { Store } from './store';

/** The language that the player chose. Opening the saves may have something to tell them, so this comes first. */
export function storedLanguage(store: Store): string | null {
  for (const file of ['settings.json', 'settings.last-good.json']) {
    try {
      return v.parse(settingsSchema, JSON.parse(store.read(file) ?? '')).comfort.language;
    } catch {
      // `Saves` reports a damaged file, once there is a language to do it in.
    }
  }
  return null;
}
