import { readFields } from '#level/fields';
import { mapFields, movesNamed } from '#level/map-fields';
import type { ObjectForm } from '#level/object-form';
import { plainName, Report } from '#level/problem';
import { asTiled } from './check-map';
import type { NewObject } from './edit';
import type { MapContent } from './map-content';

/** The map in a format that is new enough for the objects, with the hero's moves as they were. */
export function withFormatFor(
  map: MapContent,
  objects: readonly NewObject[],
  forms: readonly ObjectForm[],
): MapContent {
  const types = new Set(objects.map(({ type }) => plainName(type)));
  const needed = Math.max(
    1,
    ...forms.filter(({ type }) => types.has(plainName(type))).map(({ since = 1 }) => since),
  );
  const { format, moves } = readFields(mapFields, asTiled(map.properties), 'Map properties', new Report());
  if (needed <= format) return map;
  // In a later format `all` means more moves, which could undo the map's puzzles.
  const had = movesNamed(moves, format);
  const keptMoves = movesNamed(moves, needed).length > had.length && { moves: had.join(', ') };
  return { ...map, properties: { ...map.properties, ...keptMoves, format: String(needed) } };
}
