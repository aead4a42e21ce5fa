import { basename, extname } from 'pathe';
import { readMap } from '#editing/read-map';
import { kinds } from '#game/world/kinds';
import { mapNameOf } from '#level/level-id';
import { describeProblem } from '#level/problem';
import { readLevel } from '#level/read-level';
import type { ReadFile } from '#level/tiled/linked-files';
import { messageOf } from '#shared/message-of';
import { inSequence, t } from '#words';
import type { LoadedLevel, OpenedMap, StoredMap } from './host';

/** What a host gives for a map that it has no file for. */
export function missingLevel(id: string, remedy: string): Exclude<LoadedLevel, { level: unknown }> {
  return {
    problems: [inSequence([t('{file} was not found.', { file: mapNameOf(id) }), remedy])],
    missing: true,
  };
}

/** Reads a player's map under `id`, so that its records never mix with those of a level of the same name. */
export function loadCustomLevel(
  id: string,
  path: string,
  read: (path: string) => string | undefined,
): LoadedLevel {
  try {
    const reading = readLevel(path, read, kinds);
    if (!reading.level) return { problems: reading.problems.map(describeProblem) };
    const { level, warnings, authorsRun } = reading;
    return { level: { ...level, id }, warnings: warnings.map(describeProblem), authorsRun };
  } catch (error) {
    // A host never rejects, whatever goes wrong in the reader.
    return { problems: [t('The map could not be read ({reason}).', { reason: messageOf(error) })] };
  }
}

/** Reads a map for the editor. `storedAs` is given the map's text, and answers if the editor may save over it. */
export function openCustomMap(
  path: string,
  read: ReadFile,
  storedAs: (text: string) => StoredMap | undefined,
): OpenedMap {
  // The file is read once, so that the revision is that of the very text that is edited.
  let text: string | undefined;
  const readOnce: ReadFile = (each) => {
    if (each !== path) return read(each);
    text ??= read(path);
    return text;
  };
  try {
    const reading = readMap(path, readOnce, kinds);
    if ('problems' in reading) return reading;
    const { map, notKept } = reading;
    // A copy or a code has another file name, so it must be told the name that this one gave.
    const properties = { ...map.properties, name: map.properties.name || basename(path, extname(path)) };
    return { map: { ...map, properties }, notKept, stored: storedAs(text ?? '') };
  } catch (error) {
    return { problems: [t('The map could not be read ({reason}).', { reason: messageOf(error) })] };
  }
}
