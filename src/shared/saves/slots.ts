/** The save slots as the page sees them, and what it can ask of them. */
import * as v from 'valibot';
import { isSame } from '#shared/json';
import { defaultProgress, type Progress } from './progress';

export const slotNumbers = [1, 2, 3] as const;
export type SlotNumber = (typeof slotNumbers)[number];
export const slotNumberSchema = v.picklist(slotNumbers);

export const longestSlotName = 16;

/** Far more than the ghosts of every level, and of hundreds of the player's own. */
export const maxSaveBytes = 32 * 1024 * 1024;

/** One line of text, short enough for the title. */
export function tidyName(name: string): string {
  const line = name
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  return [...line.slice(0, 2 * longestSlotName)].slice(0, longestSlotName).join('').trimEnd();
}

/** What is shown of a save, whether it is in a slot or in a file. */
export interface SaveSummary {
  /** Empty until the player gives it one. */
  readonly name: string;
  readonly progress: Progress;
}

export interface Slot extends SaveSummary {
  readonly number: SlotNumber;
  /** Differs after any change. */
  readonly revision: string;
}

export interface SlotList {
  readonly inUse: SlotNumber;
  readonly slots: readonly Slot[];
  /** Why the request was not carried out, in a sentence or two for the player. */
  readonly failure?: string;
}

/** Whether there is nothing in it to lose. */
export function isEmpty({ name, progress }: SaveSummary): boolean {
  return name === '' && isSame(progress, defaultProgress);
}

const slot = slotNumberSchema;
const short = v.pipe(v.string(), v.maxLength(256));

/** What destroys a save gives the revision that the player was shown, and is refused if another tab has played on. */
export const slotRequestSchema = v.variant('type', [
  v.strictObject({ type: v.literal('list') }),
  v.strictObject({ type: v.literal('use'), slot }),
  v.strictObject({ type: v.literal('name'), slot, name: short }),
  v.strictObject({ type: v.literal('erase'), slot, revision: short }),
  v.strictObject({
    type: v.literal('import'),
    slot,
    revision: short,
    text: v.pipe(v.string(), v.maxLength(maxSaveBytes)),
  }),
]);

export type SlotRequest = v.InferOutput<typeof slotRequestSchema>;
