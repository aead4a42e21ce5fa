import { describeProblem } from '#level/problem';
import { readLevel } from '#level/read-level';
import { customPrefix, type LoadedLevel } from './host';
import { messageOf } from './message-of';

/** Follows `customPrefix` in the id of a map that is sought only beside the replay last opened. */
export const besideReplay = './';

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
    const { level, problems } = readLevel(path, read);
    return level ? { level: { ...level, id } } : { problems: problems.map(describeProblem) };
  } catch (error) {
    // A host never rejects, whatever goes wrong in the reader.
    return { problems: [`The map could not be read (${messageOf(error)}).`] };
  }
}

/**
 * What a player calls a level: a custom one's path in the levels folder, or the file name of one from elsewhere,
 * whose id has a hash of its folder too. A built-in level's id comes back as it is.
 */
export function mapNameOf(id: string): string {
  return id.replace(new RegExp(`^${customPrefix}([0-9a-f]{8}:)?`), '');
}
