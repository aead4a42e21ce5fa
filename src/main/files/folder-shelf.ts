import { existsSync, readFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { writeFileSync } from 'atomically';
import type { Shelf } from '../../shared/saves/shelf';

/** How long to retry a file that is locked, as by a virus scanner. The window waits meanwhile. */
const retryMs = 200;

export function folderShelf(folder: string): Shelf {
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
  writeFileSync(path, text, { timeout: retryMs });
  // A disk that fills up mid-write takes a part without an error, and the library does not notice.
  if (statSync(path).size < Buffer.byteLength(text)) throw new Error('the disk is full');
}
