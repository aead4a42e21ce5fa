import type { PadMessage, Seating } from '#controls/seating';
import { Seats } from '#controls/seats';
import { formatSave } from '#saves/exported-save';
import type { Progress } from '#saves/progress';
import type { ProgressChange } from '#saves/progress-change';
import { Saves } from '#saves/saves';
import type { Slot, SlotList, SlotNumber, SlotRequest } from '#saves/slots';
import type { Store } from '#saves/store';
import { messageOf } from '#shared/message-of';
import { t } from '#words';
import type { HostEvents, Notice, Startup } from './host';

/** The part of a `Host` that is the same on the desktop and on the web: saves, notices and the seats. */
export abstract class CommonHost {
  protected readonly saves: Saves;
  /** Notices wait here until a page has started and can show them. */
  private waiting: Notice[] | null = [];
  private readonly seats = new Seats();

  constructor(store: Store, startIn?: SlotNumber) {
    this.saves = new Saves(store, (text) => this.tell(text), startIn);
  }

  async changeProgress(changes: readonly ProgressChange[]): Promise<Progress | null> {
    const slot = this.saves.progress;
    const progress = slot.change(changes);
    if (!slot.wasReplaced) return progress;
    this.emit('slot-replaced', slot.number);
    return null;
  }

  async loadGhost(name: string): Promise<string | null> {
    return this.saves.loadGhost(name);
  }

  async saveGhost(name: string, ghost: string): Promise<void> {
    this.saves.saveGhost(name, ghost);
  }

  async slots(request: SlotRequest): Promise<SlotList> {
    return this.saves.handle(request);
  }

  async exportSlot(number: SlotNumber): Promise<string | null> {
    const slot = this.saves.slot(number);
    try {
      const text = formatSave(slot.export());
      return await this.handOverSave(slot.summary, text);
    } catch (error) {
      this.tell(t('The slot was not exported: {reason}', { reason: messageOf(error) }));
      return null;
    }
  }

  async pads(message: PadMessage): Promise<Seating> {
    return this.seats.handle(message);
  }

  /** Gives the player an exported save. Resolves to the name that it got, or to null if they cancel. */
  protected abstract handOverSave(slot: Slot, text: string): Promise<string | null>;

  protected abstract emit<Name extends keyof HostEvents>(name: Name, payload: HostEvents[Name]): void;

  protected get pageIsListening(): boolean {
    return this.waiting === null;
  }

  /** Gives a page that is starting what is stored, and the notices that waited for it. */
  protected greetPage(): Pick<Startup, 'settings' | 'progress' | 'slots' | 'isFirstRun' | 'notices'> {
    const notices = this.waiting ?? [];
    this.waiting = null;
    const { saves } = this;
    const slots = saves.handle({ type: 'list' });
    return {
      settings: saves.settings.value,
      progress: saves.progress.value,
      slots,
      isFirstRun: saves.isUnused,
      notices,
    };
  }

  protected awaitNextPage(): void {
    this.waiting ??= [];
  }

  protected tell(text: string): void {
    if (this.waiting) this.waiting.push({ text });
    else this.emit('notice', { text });
  }
}
