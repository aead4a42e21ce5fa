import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFileSync as replaceFileSync } from 'atomically';
import type { Store } from '#saves/store';

/** How long to retry a file that is locked, as by a virus scanner. The window waits meanwhile. */
const retryMs = 200;

export function folderStore(folder: string): Store {
  const has = (name: string): boolean => existsSync(join(folder, name));
  return {
    has,
    read: (name) => (has(name) ? new TextDecoder().decode(readFileSync(join(folder, name))) : null),
    write: (name, text) => writeWhole(join(folder, name), text),
    rename: (name, to) => renameSync(join(folder, name), join(folder, to)),
  };
}

/** Writes beside the file, waits for the disk, and only then renames over it. Makes any missing folder. */
export function writeWhole(path: string, text: string): void {
  // Node does the writing: on a disk that fills up, the library would take a part for the whole, and rename it.
  replaceFileSync(path, undefined, { timeout: retryMs, tmpCreated: (beside) => writeFileSync(beside, text) });
}
