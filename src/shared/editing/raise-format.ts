import { readFields } from '#level/fields';
import { isForTwo } from '#level/level';
import { formatOfPar, formatOfPlayers, mapFields, movesNamed } from '#level/map-fields';
import type { ObjectForm } from '#level/object-form';
import { plainName, Report } from '#level/problem';
import { t } from '#words';
import { asTiled } from './check-map';
import type { MapContent, MapObject } from './map-content';

/** The map in a format that is new enough for the objects and for its own properties, with the hero's moves as they were. */
export function withFormatFor(
  map: MapContent,
  objects: readonly MapObject[],
  forms: readonly ObjectForm[],
): MapContent {
  const { format, moves, par, players } = readFields(
    mapFields,
    asTiled(map.properties),
    t('Map properties'),
    new Report(),
  );
  const least = Math.max(par === undefined ? 1 : formatOfPar, isForTwo({ players }) ? formatOfPlayers : 1);
  const needed = Math.max(least, ...objects.map((object) => formatFor(object, forms)));
  if (needed <= format) return map;
  // In a later format `all` means more moves, which could undo the map's puzzles.
  const had = movesNamed(moves, format);
  const keptMoves = movesNamed(moves, needed).length > had.length && { moves: had.join(', ') };
  return { ...map, properties: { ...map.properties, ...keptMoves, format: String(needed) } };
}

function formatFor(object: MapObject, forms: readonly ObjectForm[]): number {
  const form = forms.find(({ type }) => type === plainName(object.type));
  if (!form?.formatOf) return form?.since ?? 1;
  const carried = form.carry(readFields(form.fields, asTiled(object.properties), object, new Report()));
  return Math.max(form.since ?? 1, form.formatOf({ ...object, ...carried }));
}
