import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { checkFileSize, decodeText } from '#shared/text-file';

/** Gives undefined where there is no file. A device or a pipe, which might never end, is no file. */
export function readText(path: string, maxBytes: number): string | undefined {
  const stats = existsSync(path) ? statSync(path) : undefined;
  if (!stats?.isFile()) return undefined;
  checkFileSize(basename(path), stats.size, maxBytes);
  return decodeText(basename(path), readFileSync(path));
}
