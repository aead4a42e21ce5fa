import type { Report } from '../problem';
import { type TiledObject, type TiledProperty, typeOf } from './document';
import { type LinkedFiles, resolveLink } from './linked-files';
import { type FindTile, openTilesets, type Tile } from './tilesets';

/** An object as Tiled shows it: with all that it takes from its template and its tile. */
export interface ResolvedObject {
  readonly type: string;
  readonly name: string;
  readonly shape: 'box' | 'polygon' | 'text';
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly rotation: number;
  /** The tile's, the template's, then its own. */
  readonly properties: readonly TiledProperty[];
}

export function objectResolver(
  mapPath: string,
  findTile: FindTile,
  files: LinkedFiles,
  report: Report,
): (object: TiledObject) => ResolvedObject {
  const templateTiles = new Map<string, Tile | undefined>();

  function openTemplate(link: string): { base: TiledObject; tile: Tile | undefined } {
    const { object: base, tileset } = files.follow('template', mapPath, link);
    if (tileset && base.gid && !templateTiles.has(link)) {
      templateTiles.set(link, openTilesets([tileset], resolveLink(mapPath, link), files, report)(base.gid));
    }
    return { base, tile: templateTiles.get(link) };
  }

  return (own) => {
    const template = own.template ? openTemplate(own.template) : undefined;
    const base = template?.base;
    const tile = own.gid ? findTile(own.gid) : template?.tile;
    const width = own.width ?? base?.width ?? 0;
    const height = own.height ?? base?.height ?? 0;
    const anchor = tile ? anchorOf(tile.alignment) : { x: 0, y: 0 };
    return {
      type: typeOf(own) || typeOf(base) || (tile?.type ?? ''),
      name: own.name || (base?.name ?? ''),
      shape: shapeOf({ ...base, ...own }),
      left: own.x - anchor.x * width,
      top: own.y - anchor.y * height,
      width,
      height,
      rotation: own.rotation ?? base?.rotation ?? 0,
      properties: [...(tile?.properties ?? []), ...(base?.properties ?? []), ...own.properties],
    };
  };
}

function shapeOf({ text, polygon, polyline }: TiledObject): ResolvedObject['shape'] {
  if (text) return 'text';
  return polygon || polyline ? 'polygon' : 'box';
}

/** The point of a tile object that its position gives, in fractions of its size. */
function anchorOf(alignment: string): { x: number; y: number } {
  const named = alignment === '' || alignment === 'unspecified' ? 'bottomleft' : alignment;
  const along = (start: string, end: string): number => {
    if (named.includes(start)) return 0;
    return named.includes(end) ? 1 : 0.5;
  };
  return { x: along('left', 'right'), y: along('top', 'bottom') };
}
