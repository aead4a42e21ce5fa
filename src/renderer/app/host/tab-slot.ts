/** Each tab remembers its own slot, so that a reload does not move it to the one that another tab chose last. */
import { type SlotNumber, slotNumbers } from '#saves/slots';

const key = 'pushdown/slot';

export function slotOfTab(): SlotNumber | undefined {
  try {
    return slotNumbers.find((slot) => String(slot) === sessionStorage.getItem(key));
  } catch {
    return undefined;
  }
}

export function keepSlotOfTab(slot: SlotNumber): void {
  try {
    sessionStorage.setItem(key, String(slot));
  } catch {
    // Where the player has forbidden storage, no slot outlasts a reload.
  }
}
