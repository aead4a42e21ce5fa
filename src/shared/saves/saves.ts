import { messageOf } from '#shared/message-of';
import { mergeProgress, type Progress, progressSchema } from '#shared/progress';
import { type Settings, settingsSchema } from '#shared/settings';
import { SaveFile } from './save-file';
import type { Store } from './store';

/** Everything that is kept for the player, in the same form on the desktop and on the web. */
export class Saves {
  readonly settings: SaveFile<Settings>;
  readonly progress: SaveFile<Progress>;

  constructor(
    private readonly store: Store,
    private readonly tell: (text: string) => void,
  ) {
    this.settings = new SaveFile(store, 'settings', settingsSchema, tell);
    this.progress = new SaveFile(store, 'progress', progressSchema, tell, mergeProgress);
  }

  loadGhost(level: string): string | null {
    try {
      return this.store.read(ghostName(level));
    } catch (error) {
      this.tell(`Your ghost could not be loaded: ${messageOf(error)}.`);
      return null;
    }
  }

  saveGhost(level: string, ghost: string): void {
    try {
      this.store.write(ghostName(level), ghost);
    } catch (error) {
      this.tell(`Your ghost could not be saved: ${messageOf(error)}. You can play on.`);
    }
  }
}

const longestStem = 60;

/**
 * A custom level's id is a path, of any length and in any letters. The name keeps what every file system
 * allows of its end, and a hash (FNV-1a) of all of it tells apart the ids that would then look alike.
 */
function ghostName(level: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < level.length; at++) hash = Math.imul(hash ^ level.charCodeAt(at), 0x01000193);
  return `ghosts/${level.replace(/[^\w-]+/g, '-').slice(-longestStem)}-${(hash >>> 0).toString(16)}.json`;
}
