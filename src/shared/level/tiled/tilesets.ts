import { quoted, type Report } from '../problem';
import { type TiledDocument, type TiledProperty, type TilesetUse, typeOf } from './document';
import type { LinkedFiles } from './linked-files';

/** The top four bits of a global tile id say how the tile is flipped and turned. */
const idBits = 0x0fffffff;

export interface Tile {
  readonly tileset: string;
  readonly type: string;
  readonly properties: readonly TiledProperty[];
  /** Which point of a tile object its position gives, such as `topleft`. */
  readonly alignment: string;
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
      ? report.attempt(`Tileset ${quoted(use.source)}`, () => files.follow('tileset', path, use.source))
      : use;
  const tilesets = uses
    .toSorted((one, other) => other.firstgid - one.firstgid)
    .map((use) => ({ firstId: use.firstgid, tileset: open(use) }));

  const find = (id: number): Tile | undefined => {
    const owner = tilesets.find(({ firstId }) => firstId <= id);
    if (!owner?.tileset) return undefined;
    const { name, objectalignment, tiles } = owner.tileset;
    const tile = tiles.find((candidate) => candidate.id === id - owner.firstId);
    return {
      tileset: name,
      type: typeOf(tile),
      properties: tile?.properties ?? [],
      alignment: objectalignment,
    };
  };

  const found = new Map<number, Tile | undefined>();
  return (globalId) => {
    const id = globalId & idBits;
    if (!found.has(id)) found.set(id, find(id));
    return found.get(id);
  };
}
