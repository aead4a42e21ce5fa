import { kinds } from '#game/world/kinds';
import { mapNameOf } from '#level/level-id';
import { describeProblem } from '#level/problem';
import { readLevel } from '#level/read-level';
import { messageOf } from '#shared/message-of';
import type { LoadedLevel } from './host';

/** What a host gives for a map that it has no file for. */
export function missingLevel(id: string, remedy: string): LoadedLevel {
  return { problems: [`${mapNameOf(id)} was not found. ${remedy}`], missing: true };
}

/** Reads a player's map under `id`, so that its records never mix with those of a level of the same name. */
export function loadCustomLevel(
  id: string,
  path: string,
  read: (path: string) => string | undefined,
): LoadedLevel {
  try {
    const { level, problems, warnings } = readLevel(path, read, kinds);
    if (!level) return { problems: problems.map(describeProblem) };
    return { level: { ...level, id }, warnings: warnings.map(describeProblem) };
  } catch (error) {
    // A host never rejects, whatever goes wrong in the reader.
    return { problems: [`The map could not be read (${messageOf(error)}).`] };
  }
}
