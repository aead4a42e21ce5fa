import { t } from '#words';
import { tileSize } from '../../units';
import type { Point, Rectangle, Size } from '../level';
import { quoted, type Report } from '../problem';
import { type TiledDocument, type TiledProperty, type TilesetUse, typeOf } from './document';
import type { LinkedFiles } from './linked-files';

/** The top four bits of a global tile id say how the tile is flipped and turned. */
const idBits = 0x0fffffff;

export interface Tile {
  readonly tileset: TiledDocument<'tileset'>;
  readonly type: string;
  readonly properties: readonly TiledProperty[];
  /** The size of its image. */
  readonly size: Size;
}

/** Finds the tile for a global id. Undefined means that no readable tileset has it. */
export type FindTile = (globalId: number) => Tile | undefined;

/** Opens the tilesets that the file at `path` embeds or names. */
export function openTilesets(
  uses: readonly TilesetUse[],
  path: string,
  files: LinkedFiles,
  report: Report,
): FindTile {
  const open = (use: TilesetUse): TiledDocument<'tileset'> | undefined =>
    use.source
      ? report.attempt(t('Tileset {source}', { source: quoted(use.source) }), () =>
          files.follow('tileset', path, use.source),
        )
      : use;
  const tilesets = uses
    .toSorted((one, other) => other.firstgid - one.firstgid)
    .map((use) => {
      const tileset = open(use);
      return {
        firstId: use.firstgid,
        tileset,
        tiles: new Map(tileset?.tiles.map((tile) => [tile.id, tile])),
      };
    });

  const find = (id: number): Tile | undefined => {
    const owner = tilesets.find(({ firstId }) => firstId <= id);
    if (!owner?.tileset) return undefined;
    const { tileset } = owner;
    const tile = owner.tiles.get(id - owner.firstId);
    // In a collection of images each tile has a size of its own: that of its image, or of a part of it.
    const width = tile?.width || tile?.imagewidth || tileset.tilewidth || tileSize;
    const height = tile?.height || tile?.imageheight || tileset.tileheight || tileSize;
    return {
      tileset,
      type: typeOf(tile),
      properties: tile?.properties ?? [],
      size: { width, height },
    };
  };

  const found = new Map<number, Tile | undefined>();
  return (globalId) => {
    const id = globalId & idBits;
    if (!found.has(id)) found.set(id, find(id));
    return found.get(id);
  };
}

/** Where Tiled draws a tile on a tile layer, from the top left of the cell that holds it. */
export function drawnInCell(tile: Tile): Rectangle {
  const size = tile.tileset.tilerendersize === 'grid' ? { width: tileSize, height: tileSize } : tile.size;
  return shifted({ left: 0, top: tileSize - size.height, ...size }, tile);
}

/** The rectangle in which Tiled draws a tile object. A side that is 0 is as long as the tile's. */
export function drawnAsObject(tile: Tile, { x, y }: Point, size: Size): Rectangle {
  const [width, height] = [size.width || tile.size.width, size.height || tile.size.height];
  const anchor = anchorOf(tile.tileset.objectalignment);
  return shifted({ left: x - anchor.x * width, top: y - anchor.y * height, width, height }, tile);
}

/** Moves `frame` by the tileset's offset, which is scaled as the tile's image is to fill the frame. */
function shifted(frame: Rectangle, { tileset, size }: Tile): Rectangle {
  const stretch = { x: frame.width / size.width, y: frame.height / size.height };
  const least = Math.min(stretch.x, stretch.y);
  const scale = tileset.fillmode === 'preserve-aspect-fit' ? { x: least, y: least } : stretch;
  const { x, y } = tileset.tileoffset;
  return { ...frame, left: frame.left + x * scale.x, top: frame.top + y * scale.y };
}

/** Whether Tiled leaves part of a tile object's rectangle empty, to keep the shape of its image. */
export function leavesMargins({ tileset, size }: Tile, { width, height }: Size): boolean {
  return tileset.fillmode === 'preserve-aspect-fit' && width * size.height !== height * size.width;
}

/** The point of a tile object that its position gives, in fractions of its size. */
function anchorOf(alignment: string): Point {
  const named = alignment === '' || alignment === 'unspecified' ? 'bottomleft' : alignment;
  const along = (start: string, end: string): number => {
    if (named.includes(start)) return 0;
    return named.includes(end) ? 1 : 0.5;
  };
  return { x: along('left', 'right'), y: along('top', 'bottom') };
}
