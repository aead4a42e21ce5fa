import { t } from '#words';
import type { Rectangle, Size } from '../level';
import { MapFault, quoted, type Report } from '../problem';
import { type TiledObject, type TiledProperty, typeOf } from './document';
import { type LinkedFiles, resolveLink } from './linked-files';
import { drawnAsObject, type FindTile, leavesMargins, openTilesets, type Tile } from './tilesets';

/** Each is a field of the object. An object with none of them is a rectangle. */
const shapes = ['text', 'polygon', 'polyline', 'ellipse', 'capsule', 'point'] as const;

/** An object as Tiled draws it: with all that it takes from its template and its tile. */
export interface ResolvedObject extends Rectangle {
  readonly type: string;
  readonly name: string;
  readonly shape: 'rectangle' | (typeof shapes)[number];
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
    if (!tile && (own.gid || base?.gid)) {
      throw new MapFault(
        t('Its tile is from a missing tileset.'),
        t('Restore the tileset, or draw a rectangle.'),
      );
    }
    const shape = tile ? 'rectangle' : (shapeOf(own) ?? shapeOf(base) ?? 'rectangle');
    const size = shape === 'point' ? { width: 0, height: 0 } : sizeOf(own, base);
    const box = tile ? drawnAsObject(tile, own, size) : { left: own.x, top: own.y, ...size };
    if (tile && leavesMargins(tile, box)) {
      report.warn(
        t('Object {id}', { id: own.id }),
        t('The game uses its whole rectangle, which its picture does not fill.'),
        t('To see it as it is played, set the Fill Mode of the tileset {name} to Stretch.', {
          name: quoted(tile.tileset.name),
        }),
      );
    }
    return {
      type: typeOf(own) || typeOf(base) || (tile?.type ?? ''),
      name: own.name || (base?.name ?? ''),
      shape,
      ...box,
      rotation: own.rotation ?? base?.rotation ?? 0,
      properties: [...(tile?.properties ?? []), ...(base?.properties ?? []), ...own.properties],
    };
  };
}

function shapeOf(object: TiledObject | undefined): ResolvedObject['shape'] | undefined {
  return shapes.find((shape) => object?.[shape]);
}

/** An object overrides its template's size only by giving both sides. */
function sizeOf(own: TiledObject, base: TiledObject | undefined): Size {
  const { width, height } = base && !(own.width > 0 && own.height > 0) ? base : own;
  return { width, height };
}
