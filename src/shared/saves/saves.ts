import { fnv } from '#shared/fnv';
import { messageOf } from '#shared/message-of';
import { ProgressFile } from './progress-file';
import { SaveFile } from './save-file';
import { migrateSettings, type Settings, settingsSchema } from './settings';
import type { Store } from './store';

/** Everything that is kept for the player, in the same form on the desktop and on the web. */
export class Saves {
  readonly settings: SaveFile<Settings>;
  readonly progress: ProgressFile;
  /** What has gone wrong with ghosts since one was last saved. Each kind of trouble is told once. */
  private readonly ghostTroubles = new Set<'loaded' | 'saved'>();

  constructor(
    private readonly store: Store,
    private readonly tell: (text: string) => void,
  ) {
    this.progress = new ProgressFile(store, tell);
    // A player who never changed a setting has no file, and is used to the defaults that they began with.
    const assumed = this.progress.cameFromVersion1 ? { version: 1 } : undefined;
    this.settings = new SaveFile(store, 'settings', settingsSchema, tell, [migrateSettings], assumed);
  }

  loadGhost(name: string): string | null {
    try {
      return this.store.read(ghostFile(name));
    } catch (error) {
      this.tellOfGhost('loaded', error);
      return null;
    }
  }

  saveGhost(name: string, ghost: string): void {
    try {
      this.store.write(ghostFile(name), ghost);
      this.ghostTroubles.clear();
    } catch (error) {
      this.tellOfGhost('saved', error);
    }
  }

  private tellOfGhost(trouble: 'loaded' | 'saved', error: unknown): void {
    if (this.ghostTroubles.has(trouble)) return;
    this.ghostTroubles.add(trouble);
    this.tell(`Your ghost could not be ${trouble} (${messageOf(error)}). You can play on.`);
  }
}

const longestStem = 60;

/**
 * A ghost's name holds a level's path, of any length and in any letters. The file keeps what every file system
 * allows of its end, and a hash of all of it tells apart the names that would then look alike.
 */
function ghostFile(name: string): string {
  return `ghosts/${name.replace(/[^\w-]+/g, '-').slice(-longestStem)}-${fnv(name)}.json`;
}
