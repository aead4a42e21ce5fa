import { formatList, type Message, msg, t } from '#words';
import { tileSize } from '../units';
import { Cell } from './level';
import { plainName, quoted, type Report } from './problem';
import type { TiledChunk, TiledDocument, TiledLayer } from './tiled/document';
import { checkParallax, type FlatLayer } from './tiled/layers';
import { decodeTiles } from './tiled/tile-data';
import { drawnInCell, type FindTile, type Tile } from './tiled/tilesets';

/** What a tile puts in the grid, and how many cells from its own. */
interface Paint {
  readonly cell: number;
  readonly across: number;
  readonly down: number;
}

/** Something to tell the author about a kind of tile. `what` has the `{place}` of the first. */
interface Remark {
  readonly what: Message;
  readonly remedy: string;
}

/** A rectangle of tiles from one layer, placed in tiles. */
export interface Patch {
  readonly column: number;
  readonly row: number;
  readonly columns: number;
  /** Global tile ids, row by row. */
  readonly tiles: Uint32Array;
  /** By id, for the tiles that are terrain. */
  readonly paints: ReadonlyMap<number, Paint>;
}

const cellsByType = new Map(Object.entries(Cell).map(([type, cell]) => [plainName(type), cell]));

/** A layer's tiles, placed from the layer's own corner. */
export function chunksOf(layer: TiledLayer, map: TiledDocument<'map'>): readonly TiledChunk[] {
  // An empty layer of an infinite map has a size, but neither chunks nor tiles.
  const unpainted = layer.data === undefined || (map.infinite && String(layer.data).trim() === '');
  return unpainted ? layer.chunks : [{ ...layer, x: 0, y: 0 }];
}

export function readTileLayer(
  flat: FlatLayer,
  map: TiledDocument<'map'>,
  findTile: FindTile,
  report: Report,
): Patch[] {
  const { layer, where, offset } = flat;
  const paints = new Map<number, Paint>();
  const told = new Set<string>();
  const seen = new Set([0]);
  const readChunk = (chunk: TiledChunk): Patch => {
    const [x, y] = [layer.x + chunk.x, layer.y + chunk.y];
    const tiles = decodeTiles(layer, chunk);
    tiles.forEach((id, at) => {
      if (seen.has(id)) return;
      seen.add(id);
      const { paint, remark } = paintOf(findTile(id));
      if (paint) paints.set(id, paint);
      if (!remark || told.has(t(remark.what))) return;
      told.add(t(remark.what));
      const place = `${x + (at % chunk.width)}, ${y + Math.floor(at / chunk.width)}`;
      report[paint ? 'warn' : 'add'](where, t(remark.what, { place }), remark.remedy);
    });
    const [column, row] = [x + Math.round(offset.x / tileSize), y + Math.round(offset.y / tileSize)];
    return { column, row, columns: chunk.width, tiles, paints };
  };
  const patches = report.attempt(where, () => chunksOf(layer, map).map(readChunk)) ?? [];
  if (paints.size === 0) return [];
  if (offset.x % tileSize !== 0 || offset.y % tileSize !== 0) {
    report.add(
      where,
      t('It is offset by part of a tile.'),
      t('Set its offset to a multiple of {tileSize}.', { tileSize }),
    );
  }
  checkParallax(flat, report);
  return patches;
}

/** A tile that cannot be terrain has no paint. */
function paintOf(tile: Tile | undefined): { paint?: Paint; remark?: Remark } {
  const cell = tile && cellsByType.get(plainName(tile.type));
  if (!tile || !cell) {
    const remedy = t('Paint with pushdown.tsj, or give your tiles one of its types: {list}.', {
      list: formatList(Object.keys(Cell), 'none'),
    });
    return {
      remark: {
        what: tile
          ? msg("It has tiles from the tileset {tileset} that are not the game's, the first at {place}.", {
              tileset: quoted(tile.tileset.name),
            })
          : msg("It has tiles from a missing tileset that are not the game's, the first at {place}."),
        remedy,
      },
    };
  }
  const { left, top, width, height } = drawnInCell(tile);
  const [columns, rows] = [cellsUnder(left, width), cellsUnder(top, height)];
  const paint = { cell, across: nearestToOwn(columns), down: nearestToOwn(rows) };
  if (columns.first === columns.last && rows.first === rows.last) return { paint };
  const remedy = t(
    'Only one cell counts. To see which, use tiles of {tileSize}×{tileSize} pixels with no Drawing Offset.',
    { tileSize },
  );
  return {
    paint,
    remark: {
      what: msg(
        'It has tiles from the tileset {tileset} that are drawn over several cells, the first at {place}.',
        { tileset: quoted(tile.tileset.name) },
      ),
      remedy,
    },
  };
}

interface Span {
  readonly first: number;
  readonly last: number;
}

/** The cells that a picture lies over along one axis, counted from the tile's own. */
function cellsUnder(start: number, length: number): Span {
  return { first: Math.floor(start / tileSize), last: Math.ceil((start + length) / tileSize) - 1 };
}

function nearestToOwn({ first, last }: Span): number {
  return Math.min(Math.max(0, first), last);
}

export function eachPainted(
  patches: readonly Patch[],
  visit: (column: number, row: number, cell: number) => void,
): void {
  for (const { column, row, columns, tiles, paints } of patches) {
    tiles.forEach((id, at) => {
      const paint = id === 0 ? undefined : paints.get(id);
      if (!paint) return;
      visit(column + (at % columns) + paint.across, row + Math.floor(at / columns) + paint.down, paint.cell);
    });
  }
}
