import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import * as v from 'valibot';
import { isMapFile } from '#level/map-files';
import { field, section } from '#shared/lenient';

export interface Launch {
  /** A level's id, or the absolute path of a map. */
  readonly level: string | null;
  readonly smokeTest: boolean;
}

/** What a second launch hands to the game that is already running. */
export const secondLaunchSchema = section({ level: field(v.nullable(v.string()), null) });

export function parseLaunch(argv: readonly string[], folder: string): Launch {
  // Not strict, since Chromium's own switches are among the arguments.
  const { values, positionals } = parseArgs({
    args: argv.slice(1),
    options: { level: { type: 'string' }, 'smoke-test': { type: 'boolean' } },
    strict: false,
  });
  const smokeTest = values['smoke-test'] === true;
  const named = typeof values.level === 'string' ? values.level : positionals.find(isMapFile);
  if (named === undefined) return { level: smokeTest ? 'training' : null, smokeTest };
  return { level: isMapFile(named) ? resolve(folder, named) : named, smokeTest };
}
