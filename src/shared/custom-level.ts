import type { LoadedLevel } from './host';
import { describeProblem } from './level/problem';
import { readLevel } from './level/read-level';

/** Reads a player's map under `id`, so that its records never mix with those of a level of the same name. */
export function loadCustomLevel(
  id: string,
  path: string,
  read: (path: string) => string | undefined,
): LoadedLevel {
  const { level, problems } = readLevel(path, read);
  return level ? { level: { ...level, id } } : { problems: problems.map(describeProblem) };
}
