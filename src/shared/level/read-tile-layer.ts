import { tileSize } from '../units';
import { Cell } from './level';
import { plainName, quoted, type Report } from './problem';
import type { TiledChunk, TiledDocument, TiledLayer } from './tiled/document';
import { checkParallax, type FlatLayer } from './tiled/layers';
import { decodeTiles } from './tiled/tile-data';
import { drawnInCell, type FindTile, type Tile } from './tiled/tilesets';

/** What a tile puts in the grid, and how many cells from its own Tiled draws it. */
interface Paint {
  readonly cell: number;
  readonly across: number;
  readonly down: number;
}

/** Why a tile cannot be terrain. `what` follows "It has tiles". */
interface Refusal {
  readonly what: string;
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
  const refusals = new Map<string, Refusal & { readonly place: string }>();
  const seen = new Set([0]);
  const readChunk = (chunk: TiledChunk): Patch => {
    const [x, y] = [layer.x + chunk.x, layer.y + chunk.y];
    const tiles = decodeTiles(layer, chunk);
    tiles.forEach((id, at) => {
      if (seen.has(id)) return;
      seen.add(id);
      const paint = paintOf(findTile(id));
      if ('cell' in paint) paints.set(id, paint);
      else if (!refusals.has(paint.what)) {
        const place = `${x + (at % chunk.width)}, ${y + Math.floor(at / chunk.width)}`;
        refusals.set(paint.what, { ...paint, place });
      }
    });
    const [column, row] = [x + Math.round(offset.x / tileSize), y + Math.round(offset.y / tileSize)];
    return { column, row, columns: chunk.width, tiles, paints };
  };
  const patches = report.attempt(where, () => chunksOf(layer, map).map(readChunk)) ?? [];

  for (const { what, place, remedy } of refusals.values()) {
    report.add(where, `It has tiles ${what}, the first at ${place}.`, remedy);
  }
  if (paints.size === 0) return [];
  if (offset.x % tileSize !== 0 || offset.y % tileSize !== 0) {
    report.add(where, 'It is offset by part of a tile.', `Set its offset to a multiple of ${tileSize}.`);
  }
  checkParallax(flat, report);
  return patches;
}

function paintOf(tile: Tile | undefined): Paint | Refusal {
  const source = tile ? `the tileset ${quoted(tile.tileset.name)}` : 'a missing tileset';
  const cell = tile && cellsByType.get(plainName(tile.type));
  if (!tile || !cell) {
    return {
      what: `from ${source} that are not the game's`,
      remedy: `Paint with pushdown.tsj, or give your tiles one of its types: ${Object.keys(Cell).join(', ')}.`,
    };
  }
  const { left, top, width, height } = drawnInCell(tile);
  const [across, down] = [Math.floor(left / tileSize), Math.floor(top / tileSize)];
  if (left + width <= (across + 1) * tileSize && top + height <= (down + 1) * tileSize) {
    return { cell, across, down };
  }
  return width > tileSize || height > tileSize
    ? {
        what: `from ${source} that are larger than a cell`,
        remedy: `Use tiles of ${tileSize}×${tileSize} pixels, or set the tileset's Tile Render Size to Map Grid Size.`,
      }
    : {
        what: `from ${source} that are offset by part of a tile`,
        remedy: `Set the tileset's Drawing Offset to a multiple of ${tileSize}.`,
      };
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
