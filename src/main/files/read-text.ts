import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { checkFileSize, decodeText } from '#shared/text-file';
import { t } from '#words';

/** Reads a file of the player's. Devices and pipes, which might never end, are refused like huge files. */
export function readText(path: string, maxBytes: number): string {
  const stats = statSync(path);
  if (!stats.isFile()) throw new Error(t('{file} is not a file', { file: basename(path) }));
  checkFileSize(basename(path), stats.size, maxBytes);
  return decodeText(basename(path), readFileSync(path));
}
