import { JsonFile } from './json-file';
import { type Progress, progressSchema } from './progress';
import { applyChange, type ProgressChange } from './progress-change';
import { progressMigrations } from './progress-migrations';
import type { Store } from './store';

/** The stored progress, and the changes to it that could not be written yet. */
export class ProgressFile {
  private unsaved: ProgressChange[] = [];
  private readonly file: JsonFile<Progress>;

  constructor(store: Store, tell: (text: string) => void) {
    this.file = new JsonFile(
      store,
      'progress',
      { schema: progressSchema, migrations: progressMigrations },
      tell,
    );
  }

  get value(): Progress {
    return this.unsaved.reduce(applyChange, this.file.value);
  }

  /** Whether it was begun in the first release. */
  get cameFromVersion1(): boolean {
    return this.file.cameFromVersion(1);
  }

  /** Saves the changes, and returns the progress with whatever another tab has added. */
  change(changes: readonly ProgressChange[]): Progress {
    this.unsaved.push(...changes);
    this.file.reload();
    this.save();
    return this.value;
  }

  /** After a failure the next call tries again. */
  save(): void {
    const { unsaved, file } = this;
    if (unsaved.length > 0 && file.update((stored) => unsaved.reduce(applyChange, stored))) this.unsaved = [];
  }
}
