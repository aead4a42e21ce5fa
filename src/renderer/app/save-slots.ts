import type { Host, OpenedSave } from '#host/host';
import type { Profile } from '#host/profile';
import { parseSave, SaveError, summaryOf } from '#saves/exported-save';
import type { Slot, SlotList, SlotNumber, SlotRequest } from '#saves/slots';
import type { Screens } from '#screens/chart';
import type { OfferedSave, SlotControls } from '#screens/slots/slot-controls';
import { t } from '#words';

interface Parts {
  readonly host: Pick<Host, 'slots' | 'exportSlot' | 'openSave'>;
  readonly profile: Pick<Profile, 'adopt'>;
  readonly screens: Pick<Screens, 'send' | 'holdsTag' | 'hasTag'>;
  tell(text: string): void;
  /** Another save is now being played, so whatever the page remembers of the last one must go. */
  onSwitch(): void;
  onChange(): void;
}

/** The page's side of the save slots. */
export class SaveSlots implements SlotControls {
  offered: OfferedSave | undefined;

  constructor(
    private list: SlotList,
    private readonly parts: Parts,
  ) {}

  get all(): readonly Slot[] {
    return this.list.slots;
  }

  get inUse(): Slot {
    return this.all[this.list.inUse - 1] as Slot;
  }

  async refresh(): Promise<void> {
    await this.ask({ type: 'list' });
  }

  async use(slot: SlotNumber): Promise<boolean> {
    const isDone = await this.ask({ type: 'use', slot });
    if (isDone) this.takeUp();
    return isDone;
  }

  async rename(slot: SlotNumber, name: string): Promise<void> {
    await this.ask({ type: 'name', slot, name });
  }

  async erase({ number, revision }: Slot): Promise<void> {
    await this.replace({ type: 'erase', slot: number, revision });
  }

  async export(slot: SlotNumber): Promise<void> {
    const file = await this.parts.host.exportSlot(slot);
    if (file !== null) this.parts.tell(t('Slot {slot} was exported as {file}.', { slot, file }));
  }

  async chooseFile(): Promise<void> {
    const opened = await this.parts.host.openSave();
    if (opened) this.offer(opened);
  }

  /** Asks where a good file should go. A bad one interrupts nothing. */
  offer(opened: OpenedSave): void {
    const { screens, tell, onChange } = this.parts;
    const file = opened.name;
    const refuse = (reason: string): void => tell(t('{file} was not imported. {reason}', { file, reason }));
    if ('failure' in opened) {
      refuse(opened.failure);
      return;
    }
    try {
      this.offered = { file, text: opened.text, summary: summaryOf(parseSave(opened.text)) };
      if (!screens.hasTag('showsSlots')) screens.send('travel', 'Slots');
      onChange();
    } catch (error) {
      if (!(error instanceof SaveError)) throw error;
      refuse(error.message);
    }
  }

  async importInto({ number: slot, revision }: Slot): Promise<void> {
    if (!this.offered) return;
    const { file, text } = this.offered;
    this.withdrawOffer();
    if (await this.replace({ type: 'import', slot, revision, text })) {
      this.parts.tell(t('{file} is now in slot {slot}.', { file, slot }));
    }
  }

  withdrawOffer(): void {
    this.offered = undefined;
    this.parts.onChange();
  }

  /** Leaves a game whose save another tab has done away with, so that none of it reaches the save now in the slot. */
  async leaveReplaced(slot: SlotNumber): Promise<void> {
    const { screens, tell } = this.parts;
    // The news may come in the middle of a tick. By the answer, the screens can act at once.
    await this.refresh();
    if (!screens.holdsTag('editing')) screens.send('travel', 'Title');
    tell(t('Slot {slot} was erased or replaced in another tab.', { slot }));
    await this.use(slot);
  }

  private async replace(request: Extract<SlotRequest, { revision: string }>): Promise<boolean> {
    const isDone = await this.ask(request);
    if (isDone && request.slot === this.list.inUse) this.takeUp();
    return isDone;
  }

  private takeUp(): void {
    this.parts.onSwitch();
    this.parts.profile.adopt(this.inUse.progress);
  }

  /** Resolves to whether it was done. If not, the player has been told why. */
  private async ask(request: SlotRequest): Promise<boolean> {
    const list = await this.parts.host.slots(request);
    if (!list) return false;
    this.list = list;
    if (list.failure) this.parts.tell(list.failure);
    this.parts.onChange();
    return !list.failure;
  }
}
