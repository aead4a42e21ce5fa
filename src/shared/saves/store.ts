/** Named texts that outlast the game: files in a folder, or the browser's local storage. */
export interface Store {
  /** The one call that never throws. */
  has(name: string): boolean;
  /** Null if there is nothing by that name. */
  read(name: string): string | null;
  /** Replaces the whole text, or throws. */
  write(name: string, text: string): void;
  rename(name: string, to: string): void;
  /** The names of the texts and folders directly in a folder, which ends in a slash or is empty for the top. */
  list(folder: string): string[];
  /** Removes a text, or a folder with all that is in it. Either may be missing. */
  remove(name: string): void;
}

/** Whether a write failed for want of room, on a disk or in a browser. */
export function isFull(error: unknown): boolean {
  const { name, code } = error as { name?: string; code?: unknown };
  return name === 'QuotaExceededError' || code === 'ENOSPC' || code === 'EDQUOT';
}
