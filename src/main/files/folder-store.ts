import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import stubbornFs from 'stubborn-fs';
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
    list: (inner) => (has(inner) ? readdirSync(join(folder, inner)) : []),
    remove: (name) => rmSync(join(folder, name), { recursive: true, force: true }),
  };
}

/**
 * Writes a temporary file, waits for the disk, and renames it over `path`, so that a crash or a full disk
 * leaves the old text whole. Makes any missing folder.
 *
 * Libraries that do this also listen for fatal signals, to tidy up. In Electron, that turns a crash into a hang.
 */
export function writeWhole(path: string, text: string): void {
  // Renaming over a link would replace the link.
  const target = existsSync(path) ? realpathSync(path) : path;
  const temporary = `${target}.tmp-${process.pid}`;
  const mode = statSync(target, { throwIfNoEntry: false })?.mode;
  mkdirSync(dirname(target), { recursive: true });
  try {
    writeFileSync(temporary, text, { mode, flush: true });
    stubbornFs.retry.renameSync({ timeout: retryMs })(temporary, target);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
}
