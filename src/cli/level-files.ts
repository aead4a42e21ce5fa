import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'pathe';
import type { Level } from '#level/level';
import { maxFileBytes } from '#level/limits';
import { describeProblem, likelyMeant } from '#level/problem';
import { readLevel } from '#level/read-level';
import { oversized } from '#level/tiled/linked-files';

/** Two folders up from this file in a checkout, and from the bundle once installed. */
export const resourcesFolder = resolve(import.meta.dirname, '../../resources');
const levelsFolder = join(resourcesFolder, 'levels');

export function builtInLevelIds(): string[] {
  const maps = readdirSync(levelsFolder).filter((name) => name.endsWith('.tmx'));
  return maps.map((name) => basename(name, '.tmx')).sort();
}

/** The map that `idOrPath` means: one of the game's own, or a path from the folder `from`. */
export function findMap(idOrPath: string, from = '.'): { path: string; builtIn: boolean } {
  const ids = builtInLevelIds();
  const id = ids.find((candidate) => candidate === idOrPath.toLowerCase());
  const path = id ? join(levelsFolder, `${id}.tmx`) : resolve(from, idOrPath);
  if (existsSync(path)) return { path, builtIn: resolve(path, '..') === levelsFolder };
  const meant = likelyMeant(idOrPath, ids);
  const remedy = meant ? `Did you mean "${meant}"?` : `Give the path of a map, or one of: ${ids.join(', ')}.`;
  throw new Error(`There is no level or file called "${idOrPath}". ${remedy}`);
}

/** Reads a level by id or path, or throws an error that lists every problem with it. */
export function loadLevel(idOrPath: string, from = '.'): Level {
  const { path } = findMap(idOrPath, from);
  const { level, problems } = readLevel(path, readText);
  if (level) return level;
  const count = problems.length === 1 ? 'a problem' : `${problems.length} problems`;
  throw new Error([`${basename(path)} has ${count}:`, ...problems.map(describeProblem)].join('\n  '));
}

function readText(path: string): string | undefined {
  const file = existsSync(path) ? statSync(path) : undefined;
  if (!file?.isFile()) return undefined;
  if (file.size > maxFileBytes) throw oversized();
  return readFileSync(path, 'utf8');
}
