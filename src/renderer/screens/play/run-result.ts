import type { Category } from '#saves/category';

/** How a finished run stands against the records. */
export interface RunResult {
  /** None for a run that could not set a time. */
  readonly category: Category | undefined;
  /** Whether it beat the best time in its category. A tie does not. */
  readonly isRecord: boolean;
  /** In a level with a par: whether it spent fewer echoes than any earlier finish. */
  readonly isFewest?: boolean;
  /** If it passed a level of the campaign for the first time: the next one that is still to pass. */
  readonly next?: string;
}
