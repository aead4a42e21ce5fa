import { field, section } from '#shared/lenient';
import { messageOf } from '#shared/message-of';
import { msg, t } from '#words';
import { emptySave, parseSave, SaveError } from './exported-save';
import { JsonFile } from './json-file';
import { SaveFile } from './save-file';
import { SaveSlot } from './save-slot';
import { type Settings, settingsMigrations, settingsSchema } from './settings';
import {
  isEmpty,
  type SlotList,
  type SlotNumber,
  type SlotRequest,
  slotNumberSchema,
  slotNumbers,
} from './slots';
import { isFull, type Store } from './store';

const choiceFormat = {
  schema: section({ slot: field(slotNumberSchema, 1) }),
  migrations: [],
  // Translators: fills {title} in "Your {title} could not be saved" and the like.
  title: msg('choice of slot'),
};

/** Everything that is kept for the player, in the same form on the desktop and on the web. */
export class Saves {
  readonly settings: SaveFile<Settings>;
  private readonly slots: readonly SaveSlot[];
  /** The slot last chosen, which the next launch takes. A tab that is already open keeps its own. */
  private readonly choice: JsonFile<{ slot: SlotNumber }>;
  private inUse: SlotNumber;
  /** What has gone wrong with ghosts since one was last saved. Each kind of trouble is told once. */
  private readonly ghostTroubles = new Set<'loaded' | 'saved'>();

  constructor(
    private readonly store: Store,
    private readonly tell: (text: string) => void,
    startIn?: SlotNumber,
  ) {
    this.slots = slotNumbers.map((number) => new SaveSlot(store, number, tell));
    this.choice = new JsonFile(store, 'slot-choice', choiceFormat, tell);
    this.inUse = startIn ?? this.choice.value.slot;
    // A player who never changed a setting has no file, and is used to the defaults that they began with.
    const assumed = this.slot(1).cameFromVersion1 ? { version: 1 } : undefined;
    this.settings = new SaveFile(store, 'settings', settingsSchema, tell, settingsMigrations, assumed);
  }

  /** Of the slot in use, as the ghosts are. */
  get progress(): SaveSlot {
    return this.slot(this.inUse);
  }

  /** Whether the player has neither settings nor a save. */
  get isUnused(): boolean {
    return !this.store.has('settings.json') && this.slots.every(({ summary }) => isEmpty(summary));
  }

  slot(number: SlotNumber): SaveSlot {
    return this.slots[number - 1] as SaveSlot;
  }

  /** Carries out a request, and answers with the slots as they then are. */
  handle(request: SlotRequest): SlotList {
    for (const slot of this.slots) slot.reload();
    const failure = this.carryOut(request);
    return {
      inUse: this.inUse,
      slots: this.slots.map(({ summary }) => summary),
      ...(failure && { failure }),
    };
  }

  /** Writes whatever is waiting, or failed to be written before. */
  flush(): void {
    this.settings.save();
    for (const slot of this.slots) slot.save();
  }

  loadGhost(name: string): string | null {
    try {
      return this.progress.ghosts.load(name);
    } catch (error) {
      const reason = messageOf(error);
      this.tellOfGhost(
        'loaded',
        t('Your ghost could not be loaded ({reason}). You can play on.', { reason }),
      );
      return null;
    }
  }

  saveGhost(name: string, ghost: string): void {
    const slot = this.progress;
    slot.reload();
    if (slot.wasReplaced) return;
    try {
      slot.ghosts.save(name, ghost);
      this.ghostTroubles.clear();
    } catch (error) {
      const reason = messageOf(error);
      this.tellOfGhost('saved', t('Your ghost could not be saved ({reason}). You can play on.', { reason }));
    }
  }

  /** Returns why not, if it was not done. */
  private carryOut(request: SlotRequest): string | undefined {
    if (request.type === 'list') return undefined;
    const slot = this.slot(request.slot);
    switch (request.type) {
      case 'use':
        return void this.use(slot);
      case 'name':
        return slot.rename(request.name) ? undefined : t('The name could not be saved.');
      case 'erase':
        return replace(slot, request.revision);
      case 'import':
        return replace(slot, request.revision, request.text);
    }
  }

  private use(slot: SaveSlot): void {
    slot.open();
    this.inUse = slot.number;
    this.choice.update(() => ({ slot: slot.number }));
  }

  private tellOfGhost(trouble: 'loaded' | 'saved', text: string): void {
    if (this.ghostTroubles.has(trouble)) return;
    this.ghostTroubles.add(trouble);
    this.tell(text);
  }
}

/** Puts an exported save in the slot, or else an empty one. Returns why not, if it was not done. */
function replace(slot: SaveSlot, revision: string, text?: string): string | undefined {
  if (slot.summary.revision !== revision) {
    return t('That slot has just changed in another tab, so it was left alone. Look at it, and try again.');
  }
  try {
    slot.replace(text === undefined ? emptySave : parseSave(text));
    return undefined;
  } catch (error) {
    if (error instanceof SaveError) return error.message;
    if (isFull(error)) return t('There is not enough room to store it. The slot is as it was.');
    return t('The slot could not be written ({reason}). It is as it was.', { reason: messageOf(error) });
  }
}
