import * as v from 'valibot';
import { fnv } from '#shared/fnv';
import { isRecord } from '#shared/json';
import { count, field, section } from '#shared/lenient';
import { msg } from '#words';
import type { ExportedSave } from './exported-save';
import { GhostFolder } from './ghost-folder';
import { JsonFile } from './json-file';
import { type Progress, progressSchema } from './progress';
import { applyChange, type ProgressChange } from './progress-change';
import { progressMigrations } from './progress-migrations';
import { type Slot, type SlotNumber, tidyName } from './slots';
import type { Store } from './store';

/** It is kept in the progress file, so that one write puts a whole new save in the slot. */
const labelSchema = section({
  name: field(v.pipe(v.string(), v.transform(tidyName)), ''),
  /** How often the slot has been erased or imported over. Each generation has a folder of ghosts to itself. */
  generation: field(count, 0),
});

type Stored = Progress & { readonly slot: v.InferOutput<typeof labelSchema> };

const storedSchema = v.pipe(
  v.unknown(),
  v.transform(
    (json): Stored => ({
      slot: v.parse(labelSchema, isRecord(json) ? json.slot : undefined),
      ...v.parse(progressSchema, json),
    }),
  ),
);

function withChanges({ slot, ...progress }: Stored, changes: readonly ProgressChange[]): Stored {
  return { slot, ...changes.reduce(applyChange, progress) };
}

/** One slot: its progress, the changes to it that could not be written yet, and its ghosts. */
export class SaveSlot {
  private unsaved: ProgressChange[] = [];
  /** The one that is being played here. */
  private generation: number;
  private readonly folder: string;
  private readonly file: JsonFile<Stored>;

  constructor(
    private readonly store: Store,
    readonly number: SlotNumber,
    tell: (text: string) => void,
  ) {
    // The first lies where releases without slots kept their one save, so nothing has to be moved.
    this.folder = number === 1 ? '' : `slot-${number}/`;
    // Translators: fills {title} in "Your {title} file was damaged" and the like.
    const title = number === 1 ? undefined : msg('slot {number} progress', { number });
    const format = { schema: storedSchema, migrations: progressMigrations, title };
    this.file = new JsonFile(store, `${this.folder}progress`, format, tell);
    this.generation = this.file.value.slot.generation;
  }

  get value(): Progress {
    const { slot, ...progress } = withChanges(this.file.value, this.wasReplaced ? [] : this.unsaved);
    return progress;
  }

  get summary(): Slot {
    const [{ slot }, progress] = [this.file.value, this.value];
    return {
      number: this.number,
      name: slot.name,
      progress,
      revision: fnv(JSON.stringify([slot, progress])),
    };
  }

  get ghosts(): GhostFolder {
    return this.ghostsOf(this.generation);
  }

  /** Whether it was begun in the first release. */
  get cameFromVersion1(): boolean {
    return this.file.cameFromVersion(1);
  }

  /** Whether another tab has erased it or imported over it. If so, it takes no changes until it is opened again. */
  get wasReplaced(): boolean {
    return this.file.value.slot.generation !== this.generation;
  }

  /** Takes in what another tab has saved. */
  reload(): void {
    this.file.reload();
  }

  /** Goes on with whichever save is in the slot now. */
  open(): void {
    this.reload();
    if (this.wasReplaced) this.unsaved = [];
    this.generation = this.file.value.slot.generation;
  }

  /** Saves the changes, and returns the progress with whatever another tab has added. */
  change(changes: readonly ProgressChange[]): Progress {
    this.unsaved.push(...changes);
    this.save();
    return this.value;
  }

  /** After a failure the next call tries again. */
  save(): void {
    const { unsaved, file } = this;
    this.reload();
    if (unsaved.length === 0) return;
    if (this.wasReplaced || file.update((stored) => withChanges(stored, unsaved))) this.unsaved = [];
  }

  /** Returns whether the name could be saved. */
  rename(name: string): boolean {
    return this.file.update((stored) => ({ ...stored, slot: { ...stored.slot, name: tidyName(name) } }));
  }

  /** All of it, with what could not be saved here. Throws if a ghost cannot be read. */
  export(): ExportedSave {
    this.reload();
    const { name, generation } = this.file.value.slot;
    const { slot, ...progress } = this.file.toJson({ slot: this.file.value.slot, ...this.value });
    return { name, progress, ghosts: this.ghostsOf(generation).readAll() };
  }

  /**
   * Puts another save in the slot, or throws and leaves it as it was. The new ghosts are written beside the old,
   * and mean nothing until the progress file names their generation.
   */
  replace({ name, progress, ghosts }: ExportedSave): void {
    this.reload();
    const generation = this.file.value.slot.generation + 1;
    try {
      this.ghostsOf(generation).fill(ghosts);
      this.file.replace({ ...progress, slot: { name, generation } });
      this.unsaved = [];
      this.generation = generation;
    } finally {
      this.tidy();
    }
  }

  private tidy(): void {
    try {
      this.ghostsOf(this.file.value.slot.generation).removeOthers();
    } catch {
      // What is left over is never read, and the next erasing or import removes it.
    }
  }

  private ghostsOf(generation: number): GhostFolder {
    return new GhostFolder(this.store, this.folder, generation);
  }
}
