import { runLayer } from '#level/authors-run';
import { Cell } from '#level/level';
import type { ObjectForm } from '#level/object-form';
import { chunksOf } from '#level/read-tile-layer';
import type { TiledDocument } from '#level/tiled/document';
import type { ResolvedObject } from '#level/tiled/objects';
import { decodeTiles } from '#level/tiled/tile-data';
import type { FindTile } from '#level/tiled/tilesets';
import { fromXml, withTilesAsCsv } from '#level/tiled/xml';
import { type Message, msg, t } from '#words';
import { tileLayers } from './write-map';

/**
 * All that the editor writes back, by the names that `fromXml` gives. Whatever is not listed counts as not kept,
 * so that what a later Tiled adds is safe too.
 */
const kept: Readonly<Record<string, readonly string[]>> = {
  map: [
    ...[
      'version',
      'tiledversion',
      'orientation',
      'renderorder',
      'width',
      'height',
      'tilewidth',
      'tileheight',
    ],
    ...['infinite', 'backgroundcolor', 'nextlayerid', 'nextobjectid', 'properties', 'tilesets', 'layers'],
  ],
  tilesets: ['firstgid', 'source'],
  layers: ['id', 'name', 'width', 'height', 'visible', 'encoding', 'compression', 'data', 'objects'],
  objects: ['id', 'name', 'type', 'class', 'template', 'x', 'y', 'width', 'height', 'properties'],
  properties: ['name', 'type', 'value'],
};

/** What an author would call the commonest of the rest. */
// Translators: items in a list of what a map from Tiled has that the game's editor would lose.
const featureNames: Readonly<Record<string, Message>> = {
  imagelayer: msg('image layers'),
  layers: msg('group layers'),
  text: msg('text objects'),
  gid: msg('tile objects'),
  point: msg('point objects'),
  ellipse: msg('ellipses'),
  polygon: msg('polygons'),
  polyline: msg('polylines'),
  offsetx: msg('layer offsets'),
  offsety: msg('layer offsets'),
  properties: msg("layers' properties"),
  chunks: msg('no fixed size'),
  visible: msg('hidden objects'),
};

type Tree = Readonly<Record<string, unknown>>;

/** Names what a map's file holds, and the editor would not write back. */
export function featuresNotKept(source: string, map: TiledDocument<'map'>, findTile: FindTile): Set<string> {
  const text = source.trim();
  if (!text.startsWith('<')) return new Set([t('the JSON format')]);
  const found = new Set<string>();
  const visit = (tree: Tree, part: string): void => {
    for (const [key, value] of Object.entries(tree)) {
      const isRun = key === 'properties' && tree.name === runLayer.name && (value as unknown[]).length === 1;
      if (!kept[part]?.includes(key) && !isRun) {
        found.add(
          part === 'tilesets'
            ? t('a tileset of its own')
            : t(featureNames[key] ?? msg('the setting "{name}"', { name: key.slice(0, 30) })),
        );
      } else if (Array.isArray(value)) for (const child of value) visit(child, key);
    }
  };
  visit(fromXml(withTilesAsCsv(text)), 'map');
  if (text.includes('<!--')) found.add(t('comments'));
  if (map.infinite) found.add(t('no fixed size'));
  const types = Object.keys(Cell);
  if (map.tilesets.length !== 1 || types.some((type, index) => findTile(index + 1)?.type !== type)) {
    found.add(t('a tileset of its own'));
  }
  for (const layer of map.layers.filter(({ data }) => data !== undefined)) {
    if (!Object.hasOwn(tileLayers, layer.name)) found.add(t('tile layers of its own'));
    else if (found.size === 0 && hasOtherTiles(layer, map)) found.add(t('flipped or unknown tiles'));
  }
  return found;
}

function hasOtherTiles(layer: TiledDocument<'map'>['layers'][number], map: TiledDocument<'map'>): boolean {
  const last = Object.keys(Cell).length;
  return chunksOf(layer, map).some((chunk) => decodeTiles(layer, chunk).some((id) => id > last));
}

/** Such a template adds only defaults, so an object may go on naming it whatever the editor changes. */
export function isKitTemplate(
  { type, shape, rotation, properties }: ResolvedObject,
  forms: readonly ObjectForm[],
): boolean {
  const form = forms.find((each) => each.type === type);
  const isDefault = properties.every(({ name, value }) => form?.fields[name]?.preset === value);
  return form !== undefined && shape === 'rectangle' && rotation === 0 && isDefault;
}
