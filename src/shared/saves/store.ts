/** Named texts that outlast the game: files in a folder, or the browser's local storage. */
export interface Store {
  /** The one call that never throws. */
  has(name: string): boolean;
  /** Null if there is nothing by that name. */
  read(name: string): string | null;
  /** Replaces the whole text, or throws. */
  write(name: string, text: string): void;
  rename(name: string, to: string): void;
}
