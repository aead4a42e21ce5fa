import * as v from 'valibot';
import { msgIn, t } from '#words';
import { maxElements, maxObjects } from '../limits';
import { LimitFault, MapFault } from '../problem';
import { fromXml, withTilesAsCsv } from './xml';

// The parts of Tiled's JSON format that matter to the game. XML is brought into the same shape first,
// which is why a number may arrive as text.
const number = v.pipe(v.union([v.number(), v.pipe(v.string(), v.transform(Number))]), v.finite());
const whole = v.pipe(number, v.integer());
const count = v.pipe(whole, v.minValue(0));
const text = v.optional(v.string(), '');

function listOf<Item extends v.GenericSchema>(
  item: Item,
): v.OptionalSchema<v.ArraySchema<Item, undefined>, []> {
  return v.optional(v.array(item), [] as never);
}

const property = v.object({
  name: v.string(),
  type: text,
  propertytype: text,
  value: v.optional(v.unknown(), ''),
});

/** Tiled 1.9 wrote `class` where earlier and later versions write `type`. */
const typed = { type: text, class: text, properties: listOf(property) };

const object = v.object({
  ...typed,
  id: v.optional(count, 0),
  name: text,
  template: text,
  gid: v.optional(count),
  x: v.optional(number, 0),
  y: v.optional(number, 0),
  width: v.optional(number, 0),
  height: v.optional(number, 0),
  rotation: v.optional(number),
  point: v.optional(v.unknown()),
  ellipse: v.optional(v.unknown()),
  capsule: v.optional(v.unknown()),
  polygon: v.optional(v.unknown()),
  polyline: v.optional(v.unknown()),
  text: v.optional(v.unknown()),
});

const chunk = v.object({
  x: v.optional(whole, 0),
  y: v.optional(whole, 0),
  width: v.optional(count, 0),
  height: v.optional(count, 0),
  data: v.optional(v.union([v.string(), v.custom<unknown[]>(Array.isArray)])),
});

const flatLayer = v.object({
  ...chunk.entries,
  name: text,
  visible: v.pipe(
    v.optional(v.unknown(), true),
    v.transform((flag) => Number(flag) !== 0),
  ),
  properties: v.fallback(listOf(property), []),
  offsetx: v.optional(number, 0),
  offsety: v.optional(number, 0),
  parallaxx: v.optional(number, 1),
  parallaxy: v.optional(number, 1),
  encoding: text,
  compression: text,
  chunks: listOf(chunk),
  objects: listOf(object),
});

export type TiledLayer = v.InferOutput<typeof flatLayer> & { layers: TiledLayer[] };

const layer: v.GenericSchema<unknown, TiledLayer> = v.object({
  ...flatLayer.entries,
  layers: listOf(v.lazy(() => layer)),
});

const tile = v.object({
  ...typed,
  id: count,
  width: v.optional(count),
  height: v.optional(count),
  imagewidth: v.optional(count),
  imageheight: v.optional(count),
});

const tileset = v.object({
  name: v.string(),
  tilewidth: v.optional(count),
  tileheight: v.optional(count),
  tileoffset: v.optional(v.object({ x: v.optional(number, 0), y: v.optional(number, 0) }), {}),
  tilerendersize: text,
  fillmode: text,
  objectalignment: text,
  tiles: listOf(tile),
});

const tilesetUse = v.object({ ...tileset.entries, name: text, firstgid: count, source: text });

const map = v.object({
  orientation: v.string(),
  width: count,
  height: count,
  tilewidth: count,
  tileheight: count,
  backgroundcolor: v.fallback(text, ''),
  nextobjectid: v.optional(count, 0),
  infinite: v.pipe(
    v.optional(v.unknown(), false),
    v.transform((flag) => Number(flag) === 1),
  ),
  properties: listOf(property),
  tilesets: listOf(tilesetUse),
  layers: listOf(layer),
});

const template = v.object({ object, tileset: v.optional(tilesetUse) });

const documents = { map, tileset, template };

// Translators: the three kinds of file that the map editor Tiled saves, as they stand within a sentence.
export const documentNames = {
  map: msgIn('Tiled', 'map'),
  tileset: msgIn('Tiled', 'tileset'),
  template: msgIn('Tiled', 'template'),
};

export type DocumentKind = keyof typeof documents;
export type TiledDocument<Kind extends DocumentKind> = v.InferOutput<(typeof documents)[Kind]>;
export type TiledProperty = v.InferOutput<typeof property>;
export type TiledObject = v.InferOutput<typeof object>;
export type TiledChunk = v.InferOutput<typeof chunk>;
export type TilesetUse = v.InferOutput<typeof tilesetUse>;

/** Reads one of Tiled's files, in XML or JSON. */
export function parseDocument<Kind extends DocumentKind>(kind: Kind, source: string): TiledDocument<Kind> {
  // trim() drops a byte-order mark too.
  const content = source.trim();
  const isXml = content.startsWith('<');
  const compact = isXml ? withTilesAsCsv(content) : content;
  checkCounts(kind, compact, isXml);
  try {
    if (content === '') throw new Error(t('the file is empty'));
    if (!/^[<{][^\0]/.test(content)) throw new Error(t('it is neither XML nor JSON in UTF-8'));
    const tree: unknown = isXml ? fromXml(compact) : JSON.parse(compact);
    const result = v.safeParse(documents[kind], tree, { abortEarly: true });
    if (result.success) return result.output;
    throw new Error(t('{field} is missing or wrong', { field: String(v.getDotPath(result.issues[0])) }));
  } catch (error) {
    const cause = (error as Error).message.split('\n')[0]?.slice(0, 160) ?? '';
    throw new MapFault(
      t('This is not a Tiled {kind} ({cause}).', { kind: documentNames[kind], cause }),
      t('Open it in Tiled and save it again.'),
    );
  }
}

/** Counts in the text, because parsing takes some kilobytes of memory for each element. */
function checkCounts(kind: DocumentKind, content: string, isXml: boolean): void {
  if (kind === 'map' && isXml) {
    // The objects inside a tileset are its collision shapes.
    const layers = content.slice(content.lastIndexOf('</tileset>') + 1);
    if (occursOver(maxObjects, /<object[\s/>]/g, layers)) throw tooManyObjects();
  }
  if (occursOver(maxElements, isXml ? /<[^/]/g : /\{/g, content)) {
    throw new LimitFault(
      t('It has over {maxElements} objects, properties and other elements.', { maxElements }),
      t('Split the level, and keep each part to {maxObjects} objects.', { maxObjects }),
    );
  }
}

function occursOver(limit: number, pattern: RegExp, content: string): boolean {
  let found = 0;
  while (found <= limit && pattern.test(content)) found++;
  return found > limit;
}

export function tooManyObjects(): LimitFault {
  return new LimitFault(t('It has over {maxObjects} objects.', { maxObjects }), t('Split the level.'));
}

export function typeOf(typedPart: { type: string; class: string } | undefined): string {
  return (typedPart?.type || typedPart?.class || '').trim();
}
