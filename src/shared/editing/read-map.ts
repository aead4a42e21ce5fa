import { authorsRunIn, runLayer } from '#level/authors-run';
import type { Fields } from '#level/fields';
import { maxObjects } from '#level/limits';
import { checkFormat, mapFields } from '#level/map-fields';
import type { ObjectForm } from '#level/object-form';
import { describeProblem, MapFault, plainName, Report } from '#level/problem';
import { checkGrid } from '#level/read-level';
import { readTerrain } from '#level/read-terrain';
import { type TiledProperty, tooManyObjects } from '#level/tiled/document';
import { flatten } from '#level/tiled/layers';
import { LinkedFiles, type ReadFile } from '#level/tiled/linked-files';
import { objectResolver, type ResolvedObject } from '#level/tiled/objects';
import { textOf } from '#level/tiled/properties';
import { openTilesets } from '#level/tiled/tilesets';
import { t } from '#words';
import type { MapContent, MapObject, ObjectLayer, Properties } from './map-content';
import { featuresNotKept, isKitTemplate } from './not-kept';

export type MapReading =
  | {
      readonly map: MapContent;
      /** What the file holds that `writeMap` would not put back. If there is any, the file must be left alone. */
      readonly notKept: readonly string[];
    }
  | { readonly problems: readonly string[] };

/** Reads a Tiled map for editing. Unlike `readLevel`, it takes a map with problems, so that they can be fixed. */
export function readMap(path: string, read: ReadFile, forms: readonly ObjectForm[]): MapReading {
  const report = new Report();
  try {
    const reading = assemble(path, read, forms, report);
    if (reading) return reading;
  } catch (error) {
    if (!(error instanceof MapFault)) throw error;
    report.add(t('Map'), error.message, error.remedy);
  }
  return { problems: report.list().map(describeProblem) };
}

function assemble(
  path: string,
  read: ReadFile,
  forms: readonly ObjectForm[],
  report: Report,
): MapReading | undefined {
  const files = new LinkedFiles(path, read, forms);
  const document = files.openMap();
  checkFormat(document.properties);
  if (!checkGrid(document, report)) return undefined;
  const findTile = openTilesets(document.tilesets, path, files, report);
  const flat = flatten(document.layers);
  const { origin, ...grid } = readTerrain(document, flat, findTile, report);
  if (grid.cells.length === 0) throw new MapFault(t('It has no size.'), t('Paint a floor in Tiled.'));

  const notKept = featuresNotKept(read(path) ?? '', document, findTile);
  const resolve = objectResolver(path, findTile, files, report);
  const written = flat.flatMap(({ layer, offset }) => layer.objects.map((own) => ({ own, layer, offset })));
  if (written.length > maxObjects) throw tooManyObjects();
  let nextId = Math.max(1, document.nextobjectid, ...written.map(({ own }) => own.id + 1));
  const objects = new Map<number, MapObject>();
  for (const { own, layer, offset } of written) {
    const id = own.id === 0 || objects.has(own.id) ? nextId++ : own.id;
    const resolved = report.attempt({ layer: layer.name, id }, () => resolve(own));
    if (!resolved || resolved.shape === 'text') continue;
    const object = objectFrom(resolved, forms, report, notKept);
    const keepsTemplate = own.template !== '' && isKitTemplate(resolve({ ...own, ...bare }), forms);
    if (own.template && !keepsTemplate) notKept.add(t('templates of its own'));
    objects.set(id, {
      ...object,
      id,
      left: object.left + offset.x - origin.x,
      top: object.top + offset.y - origin.y,
      layer: layer.name,
      ...(keepsTemplate ? { template: own.template } : {}),
    });
  }
  const layers = new Map<string, ObjectLayer>();
  for (const { layer } of flat) {
    const { name, visible } = layer;
    const holdsTiles = layer.data !== undefined || layer.chunks.length > 0;
    if (holdsTiles || layer.layers.length > 0 || (name === runLayer.name && layer.objects.length === 0))
      continue;
    if (layers.has(name)) notKept.add(t('layers that share a name'));
    layers.set(name, { name, visible });
  }
  const properties = propertiesFrom(document.properties, mapFields, report, notKept);
  if (report.count > 0) notKept.add(t('parts that the game cannot read'));
  const map = {
    ...grid,
    properties,
    objects: [...objects.values()].sort((one, other) => one.id - other.id),
    layers: [...layers.values()],
    nextId,
    tileset: notKept.size === 0 ? document.tilesets[0]?.source : undefined,
    background: document.backgroundcolor || undefined,
    run: authorsRunIn(document),
  };
  return { map, notKept: [...notKept] };
}

/** Takes from an object all that it adds to its template. */
const bare = { type: '', class: '', name: '', properties: [] };

function objectFrom(
  { type, name, left, top, width, height, properties }: ResolvedObject,
  forms: readonly ObjectForm[],
  report: Report,
  notKept: Set<string>,
): Omit<MapObject, 'id' | 'layer'> {
  const form = forms.find((each) => each.type === plainName(type || name));
  return {
    type: form?.type ?? type,
    ...(name ? { name } : {}),
    left,
    top,
    width,
    height,
    properties: propertiesFrom(properties, form?.fields ?? {}, report, notKept),
  };
}

/** A known property gets the game's spelling of its name, by which the editor's forms find it. */
function propertiesFrom(
  properties: readonly TiledProperty[],
  fields: Fields,
  report: Report,
  notKept: Set<string>,
): Properties {
  const names = Object.keys(fields);
  return Object.fromEntries(
    properties.flatMap((property) => {
      const name = names.find((known) => plainName(known) === plainName(property.name)) ?? property.name;
      if (!names.includes(name) && !['', 'string'].includes(property.type))
        notKept.add(t('properties of its own that are not text'));
      const value = report.attempt(t('Properties'), () => textOf(property));
      return value === undefined ? [] : [[name, value]];
    }),
  );
}
