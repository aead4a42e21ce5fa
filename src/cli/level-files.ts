import { existsSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { basename, dirname, join, normalize } from 'pathe';
import { kinds } from '#game/world/kinds';
import { duetIds } from '#level/duets';
import { hubId } from '#level/hub';
import type { Level } from '#level/level';
import { maxFileBytes } from '#level/limits';
import { countProblems, describeProblem, likelyMeant, type Problem } from '#level/problem';
import { readLevel } from '#level/read-level';
import { readText } from './read-text';

/** Two folders up from this file in a checkout, and from the bundle once installed. */
export const resourcesFolder = absolutePath('../../resources', import.meta.dirname);
const levelsFolder = join(resourcesFolder, 'levels');

/** With forward slashes. It uses Node's `resolve`, because pathe's drops the start of a network path. */
export function absolutePath(path: string, from = '.'): string {
  return normalize(resolve(from, normalize(path)));
}

export function builtInLevelIds(): string[] {
  const maps = readdirSync(levelsFolder).filter((name) => name.endsWith('.tmx'));
  return maps.map((name) => basename(name, '.tmx')).sort();
}

/** Those that one player can finish, and so have a route and a proof from the solver. */
export function routedLevelIds(): string[] {
  return builtInLevelIds().filter((id) => id !== hubId && !duetIds.includes(id));
}

/** Where the map that `idOrPath` means would be: one of the game's own, or a path from the folder `from`. */
export function mapPath(idOrPath: string, from = '.'): string {
  const id = builtInLevelIds().find((candidate) => candidate === idOrPath.toLowerCase());
  return id ? join(levelsFolder, `${id}.tmx`) : absolutePath(idOrPath, from);
}

/** Throws if there is no such map. */
export function findMap(idOrPath: string): { path: string; builtIn: boolean } {
  const path = mapPath(idOrPath);
  if (existsSync(path)) return { path, builtIn: dirname(path) === levelsFolder };
  throw new Error(`There is no level or file called "${idOrPath}". ${suggestLevel(idOrPath)}`);
}

export function suggestLevel(name: string): string {
  const ids = builtInLevelIds();
  const meant = likelyMeant(name, ids);
  return meant ? `Did you mean "${meant}"?` : `Give the path of a map, or one of: ${ids.join(', ')}.`;
}

/** Reads a level by id or path, or throws an error that lists every problem with it. */
export function loadLevel(idOrPath: string): Level {
  return loadWithWarnings(idOrPath).level;
}

export function loadWithWarnings(idOrPath: string): { level: Level; warnings: readonly Problem[] } {
  const { path } = findMap(idOrPath);
  const { level, problems, warnings } = readLevel(path, (each) => readText(each, maxFileBytes), kinds);
  if (level) return { level, warnings };
  throw problemsError(path, problems);
}

export function problemsError(path: string, problems: readonly Problem[]): Error {
  const count = countProblems(problems);
  const heading = `${basename(path)} has ${count === 1 ? 'a problem' : `${count} problems`}:`;
  return new Error([heading, ...problems.map(describeProblem)].join('\n  '));
}
