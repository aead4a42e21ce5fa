import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import type { BrowserWindow } from 'electron';
import { join } from 'pathe';
import { freeMapFileName } from '#host/map-file-name';
import { t } from '#words';
import { askToSave } from './dialogs';
import { writeWhole } from './folder-store';

/** Tells one state of a map's text from every other. */
export function revisionOf(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

/** Writes over a map only if it is still at `revision`, and says whether the file now holds `text`. */
export function replaceMap(path: string, revision: string, text: string): boolean {
  const present = textAt(path);
  if (present === text) return true;
  if (present === undefined || revisionOf(present) !== revision) return false;
  writeWhole(path, text);
  return true;
}

/** Writes a map under a name that no other file has, and gives its path. With `once`, a twin of it will do. */
export function addMap(folder: string, title: string, text: string, { once = false } = {}): string {
  const isTaken = (name: string): boolean => {
    const path = join(folder, name);
    return existsSync(path) && !(once && textAt(path) === text);
  };
  const path = join(folder, freeMapFileName(title, isTaken));
  if (!existsSync(path)) writeWhole(path, text);
  return path;
}

export function askToSaveMap(window: BrowserWindow, title: string, text: string): Promise<string | null> {
  return askToSave(window, { name: t('Tiled maps'), extensions: ['tmx'] }, freeMapFileName(title), text);
}

function textAt(path: string): string | undefined {
  return existsSync(path) ? new TextDecoder().decode(readFileSync(path)) : undefined;
}
