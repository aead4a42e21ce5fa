import { statSync } from 'node:fs';
import { basename } from 'node:path';
import type { FileFilter } from 'electron';
import type { OpenedSave } from '#host/host';
import { readSave, saveExtension } from '#host/save-transfer';
import { t } from '#words';
import { readText } from './read-text';

export function saveFilter(): FileFilter {
  return { name: t('Pushdown saves'), extensions: [saveExtension] };
}

export function readSaveAt(path: string): Promise<OpenedSave> {
  return readSave(basename(path), { size: () => statSync(path).size, text: (most) => readText(path, most) });
}
