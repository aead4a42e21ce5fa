import type { SaveSummary, Slot, SlotNumber } from '#saves/slots';
import { t } from '#words';

/** A good file that is waiting for the player to choose its slot. */
export interface OfferedSave {
  readonly file: string;
  readonly text: string;
  readonly summary: SaveSummary;
}

/** What the menus can do with the save slots. A failure is told to the player, and needs no handling. */
export interface SlotControls {
  readonly all: readonly Slot[];
  readonly inUse: Slot;
  readonly offered: OfferedSave | undefined;
  /** Brings `all` up to date with play, here or in another tab. */
  refresh(): Promise<void>;
  /** Resolves to whether that slot is now in use. */
  use(slot: SlotNumber): Promise<boolean>;
  rename(slot: SlotNumber, name: string): Promise<void>;
  /** Takes the slot as the player was shown it, as `importInto` does, and leaves it alone if it has changed since. */
  erase(slot: Slot): Promise<void>;
  export(slot: SlotNumber): Promise<void>;
  chooseFile(): Promise<void>;
  importInto(slot: Slot): Promise<void>;
  withdrawOffer(): void;
}

/** Such as "Slot 2", or "Slot 2: Ada". */
export function titleOfSlot({ number, name }: Slot): string {
  return name ? t('Slot {number}: {name}', { number, name }) : t('Slot {number}', { number });
}
