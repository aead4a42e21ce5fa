import { basename } from 'pathe';
import type { Draft } from '#editing/draft';
import { titleOf } from '#editing/map-content';
import { writeMap } from '#editing/write-map';
import { mapNameOf } from '#level/level-id';
import { t } from '#words';
import type { Host, StoredMap } from './host';

// Node and browsers both have these. They are declared only here, so that the rules cannot use them.
declare function setTimeout(work: () => void, ms: number): unknown;
declare function clearTimeout(timer: unknown): void;

/** A save waits for a pause this long, so that it does not fall in the middle of a stroke. */
const pauseMs = 300;
/** No change waits longer than this, pause or none, and nor does a save that has failed. */
const longestWaitMs = 3000;

export interface SaveStatus {
  readonly state: 'unchanged' | 'saving' | 'saved' | 'failed';
  /** The same in words, for the author. */
  readonly text: string;
}

/** Saves a draft as it changes, and says how that stands. It makes no file until the first change. */
export class LevelSaver {
  status: SaveStatus = { state: 'unchanged', text: t('No changes') };
  private changes = 0;
  private savedChanges = 0;
  /** Saves go one at a time, since each needs the revision that the last one gave. */
  private writing: Promise<void> | undefined;
  private pause: unknown;
  private deadline: unknown;
  /** The file that was left, because it had been changed from elsewhere. */
  private left: string | undefined;
  private readonly listeners = new Set<() => void>();
  private readonly stopListening: () => void;

  constructor(
    private readonly draft: Draft,
    private readonly host: Pick<Host, 'saveMap'>,
    private stored?: StoredMap,
  ) {
    this.stopListening = draft.onChange(() => this.changed());
  }

  /** The id under which the level is stored, once it is. */
  get id(): string | undefined {
    return this.stored?.id;
  }

  /** Returns the function that ends the listening. */
  onChange(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Saves without waiting. Resolves to whether every change is stored. */
  async flush(): Promise<boolean> {
    while (this.writing) await this.writing;
    if (this.savedChanges < this.changes) await this.save();
    return this.status.state !== 'failed';
  }

  /** Saves once more even if all was saved, in case Tiled has since written over the work. */
  saveAgain(): Promise<boolean> {
    if (this.changes > 0) this.changes++;
    return this.flush();
  }

  /** Saves for the last time. If that fails, it resolves to false and goes on trying. */
  async close(): Promise<boolean> {
    const isSaved = await this.saveAgain();
    if (isSaved) this.stopListening();
    return isSaved;
  }

  private changed(): void {
    this.changes++;
    clearTimeout(this.pause);
    this.pause = setTimeout(() => void this.flush(), pauseMs);
    this.setDeadline();
    if (this.status.state !== 'failed') this.show('saving', t('Saving…'));
  }

  private setDeadline(): void {
    this.deadline ??= setTimeout(() => void this.flush(), longestWaitMs);
  }

  private save(): Promise<void> {
    clearTimeout(this.pause);
    clearTimeout(this.deadline);
    this.deadline = undefined;
    this.writing = this.write().finally(() => {
      this.writing = undefined;
    });
    return this.writing;
  }

  private async write(): Promise<void> {
    const { draft, changes, stored } = this;
    const text = writeMap(draft.map, draft.forms);
    const result = await this.host.saveMap(titleOf(draft.map), text, stored ?? null);
    if ('failure' in result) {
      this.setDeadline();
      this.show(
        'failed',
        t('Not saved: {failure} Share can save the level as a file elsewhere.', { failure: result.failure }),
      );
      return;
    }
    if (stored && result.id !== stored.id) this.left = fileNameOf(stored);
    this.stored = result;
    this.savedChanges = changes;
    const { left } = this;
    const file = fileNameOf(result);
    if (changes < this.changes) this.show('saving', t('Saving…'));
    else
      this.show(
        'saved',
        left
          ? t('Saved as {file}, since {left} was changed elsewhere', { file, left })
          : t('Saved as {file}', { file }),
      );
  }

  private show(state: SaveStatus['state'], text: string): void {
    if (state === this.status.state && text === this.status.text) return;
    this.status = { state, text };
    for (const listener of this.listeners) listener();
  }
}

function fileNameOf({ id }: StoredMap): string {
  return basename(mapNameOf(id));
}
