import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import * as v from 'valibot';
import { isReplayFile } from '#host/replay-file';
import { isSaveFile } from '#host/save-transfer';
import { isMapFile } from '#level/map-files';
import { field, section } from '#shared/lenient';

/** What a launch asks for. A second launch hands this to the game that is already running. */
export const requestSchema = section({
  /** A level's id, or the absolute path of a map. */
  level: field(v.nullable(v.string()), null),
  /** The absolute path of a file that is opened as if it were dropped on the window. */
  file: field(v.nullable(v.string()), null),
  fullscreen: field(v.boolean(), false),
  safeGraphics: field(v.boolean(), false),
});

export type LaunchRequest = v.InferOutput<typeof requestSchema>;

export interface Launch extends LaunchRequest {
  readonly smokeTest: boolean;
}

export function parseLaunch(argv: readonly string[], folder: string): Launch {
  // Not strict, since Chromium's own switches are among the arguments.
  const { values, positionals } = parseArgs({
    args: argv.slice(1),
    options: { level: { type: 'string' } },
    strict: false,
  });
  const smokeTest = values['smoke-test'] === true;
  const named = typeof values.level === 'string' ? values.level : positionals.find(isMapFile);
  const level = named ?? (smokeTest ? 'training' : null);
  const file = positionals.find((name) => isReplayFile(name) || isSaveFile(name));
  return {
    level: level !== null && isMapFile(level) ? pathOf(level, folder) : level,
    file: file === undefined ? null : pathOf(file, folder),
    fullscreen: values.fullscreen === true,
    safeGraphics: values['safe-graphics'] === true,
    smokeTest,
  };
}

export function requestToOpen(path: string): LaunchRequest {
  return v.parse(requestSchema, isMapFile(path) ? { level: path } : { file: path });
}

/** A file manager on Linux may name a file by its URL. */
function pathOf(argument: string, folder: string): string {
  try {
    return fileURLToPath(argument);
  } catch {
    return resolve(folder, argument);
  }
}
