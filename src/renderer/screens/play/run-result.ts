import type { Category } from '#saves/category';

/** How a finished run stands against the records. */
export interface RunResult {
  /** None for a run that could not set a time. */
  readonly category: Category | undefined;
  /** Whether it beat the best time in its category. A tie does not. */
  readonly isRecord: boolean;
  /** The next level that is still to pass: after a trial or a duet, or on first passing one of the campaign's. */
  readonly next?: string;
}
