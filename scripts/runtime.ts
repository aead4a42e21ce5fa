import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const electronPackage = join(import.meta.dirname, '../node_modules/electron');
const unpacked = join(electronPackage, 'dist');

/** Left alone, the download waits five minutes on a server that says nothing. */
const stallMs = 12_000;
const pollMs = 500;

/** The path of Electron's executable, if it is there. Importing `electron` to ask would start a download. */
export function installedRuntime(): string | undefined {
  const pointer = join(electronPackage, 'path.txt');
  const path = existsSync(pointer) ? join(unpacked, readFileSync(pointer, 'utf8')) : undefined;
  return path && existsSync(path) ? path : undefined;
}

/** Runs Electron's own installer for as long as it gets anywhere. */
export async function downloadRuntime(): Promise<string | undefined> {
  const temporary = mkdtempSync(join(tmpdir(), 'pushdown-'));
  const installer = spawn(process.execPath, [join(electronPackage, 'install.js')], {
    stdio: 'ignore',
    env: { ...process.env, TMPDIR: temporary, TEMP: temporary },
  });
  let progress = { bytes: 0, time: Date.now() };
  const watchdog = setInterval(() => {
    const bytes = bytesIn(temporary) + bytesIn(unpacked);
    if (bytes !== progress.bytes) progress = { bytes, time: Date.now() };
    if (Date.now() - progress.time > stallMs) installer.kill();
  }, pollMs);
  await once(installer, 'exit');
  clearInterval(watchdog);
  rmSync(temporary, { recursive: true, force: true });
  return installedRuntime();
}

function bytesIn(folder: string): number {
  try {
    const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
    return names.reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);
  } catch {
    // The installer has yet to make the folder, or is moving files while they are being counted.
    return 0;
  }
}
