import { mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { app, crashReporter } from 'electron';
import { messageOf } from '#shared/message-of';
import { writeWhole } from './files/folder-store';
import { log } from './files/log';

const dumpsKept = 5;

/** Keeps what a bug report needs in the log folder, and sends none of it anywhere. Call it before ready. */
export function startDiagnostics(logFolder: string): void {
  try {
    keepCrashDumps(join(logFolder, 'crashes'));
  } catch (error) {
    log.warn('Crash dumps cannot be kept.', error);
  }
  app.on('gpu-info-update', () => void describeGpu(join(logFolder, 'gpu.json')).catch(log.warn));
  app.on('child-process-gone', (_event, { type, name = type, reason, exitCode }) => {
    if (reason !== 'clean-exit') log.error(`The ${name} process is gone: ${reason}, exit code ${exitCode}.`);
  });
}

function keepCrashDumps(folder: string): void {
  mkdirSync(folder, { recursive: true });
  app.setPath('crashDumps', folder);
  crashReporter.start({ uploadToServer: false });
  removeOldDumps(folder);
}

/** Each system's crash handler has its own folders within, and some put a .meta file beside each dump. */
function removeOldDumps(folder: string): void {
  const newestFirst = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.dmp'))
    .map((name) => join(folder, name))
    .sort((one, other) => statSync(other).mtimeMs - statSync(one).mtimeMs);
  for (const dump of newestFirst.slice(dumpsKept)) {
    for (const path of [dump, dump.replace(/dmp$/, 'meta')]) rmSync(path, { force: true });
  }
}

async function describeGpu(path: string): Promise<void> {
  // Rejected where there is no way to draw at all, which is just when the rest is wanted.
  const gpu = await app.getGPUInfo('basic').catch(messageOf);
  writeWhole(path, `${JSON.stringify({ features: app.getGPUFeatureStatus(), gpu }, null, 2)}\n`);
}
