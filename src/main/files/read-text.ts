import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';

/** Reads a file of the player's. Devices and pipes, which might never end, are refused like huge files. */
export function readText(path: string, maxBytes: number): string {
  const stats = statSync(path);
  if (!stats.isFile()) throw new Error(`${basename(path)} is not a file`);
  if (stats.size > maxBytes)
    throw new RangeError(`${basename(path)} is larger than ${maxBytes / 2 ** 20} MB`);
  return new TextDecoder().decode(readFileSync(path));
}
