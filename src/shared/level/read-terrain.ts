import { tileSize } from '#shared/units';
import { Cell, type Point } from './level';
import { maxFileBytes, maxSide } from './limits';
import { LimitFault, plainName, quoted, type Report } from './problem';
import type { TiledChunk, TiledDocument } from './tiled/document';
import type { FlatLayer } from './tiled/layers';
import { oversized } from './tiled/linked-files';
import { bytesPerTile, decodeTiles } from './tiled/tile-data';
import type { FindTile } from './tiled/tilesets';

export interface Terrain {
  readonly columns: number;
  readonly rows: number;
  readonly cells: Uint8Array;
  /** Where the level's top left lies in Tiled, in pixels. Only an infinite map moves it from zero. */
  readonly origin: Point;
}

/** A rectangle of cells from one layer, placed in tiles. */
interface Patch {
  readonly column: number;
  readonly row: number;
  readonly columns: number;
  readonly cells: Uint8Array;
}

const cellsByType = new Map(Object.entries(Cell).map(([type, cell]) => [plainName(type), cell]));

/** Adds a map's tile layers up into one grid. */
export function readTerrain(
  map: TiledDocument<'map'>,
  layers: readonly FlatLayer[],
  findTile: FindTile,
  report: Report,
): Terrain {
  if (!map.infinite) checkSides(map.width, map.height);
  const chunks = layers.flatMap((layer) => chunksOf(layer, map));
  const tiles = chunks.reduce((sum, { width, height }) => sum + width * height, 0);
  if (tiles * bytesPerTile > maxFileBytes) throw oversized();

  const patches = layers.flatMap((layer) => readLayer(layer, chunksOf(layer, map), findTile, report));
  const { left, top, columns, rows } = map.infinite
    ? paintedArea(patches)
    : { left: 0, top: 0, columns: map.width, rows: map.height };
  checkSides(columns, rows);

  const cells = new Uint8Array(columns * rows);
  eachPainted(patches, (column, row, cell) => {
    if (column < left || column >= left + columns || row < top || row >= top + rows) return;
    const at = (row - top) * columns + column - left;
    cells[at] = (cells[at] ?? 0) | cell;
  });
  return { columns, rows, cells, origin: { x: left * tileSize, y: top * tileSize } };
}

function checkSides(columns: number, rows: number): void {
  if (columns <= maxSide && rows <= maxSide) return;
  throw new LimitFault(
    `It is ${columns}×${rows} tiles, and the most is ${maxSide}×${maxSide}.`,
    'Make it smaller, or split the level.',
  );
}

function chunksOf({ layer }: FlatLayer, map: TiledDocument<'map'>): readonly TiledChunk[] {
  // An empty layer of an infinite map has a size, but neither chunks nor tiles.
  const unpainted = layer.data === undefined || (map.infinite && String(layer.data).trim() === '');
  return unpainted ? layer.chunks : [layer];
}

function readLayer(
  { layer, where, offset }: FlatLayer,
  chunks: readonly TiledChunk[],
  findTile: FindTile,
  report: Report,
): Patch[] {
  if (chunks.length > 0 && (offset.x % tileSize !== 0 || offset.y % tileSize !== 0)) {
    report.add(where, 'It is offset by part of a tile.', `Set its offset to a multiple of ${tileSize}.`);
  }
  const strangers = new Map<string, string>();
  const readChunk = (chunk: TiledChunk): Patch => {
    const cells = Uint8Array.from(decodeTiles(layer, chunk), (id, at) => {
      if (id === 0) return 0;
      const tile = findTile(id);
      const cell = tile && cellsByType.get(plainName(tile.type));
      if (cell) return cell;
      const source = tile ? `the tileset ${quoted(tile.tileset)}` : 'a missing tileset';
      if (!strangers.has(source)) {
        strangers.set(source, `${chunk.x + (at % chunk.width)}, ${chunk.y + Math.floor(at / chunk.width)}`);
      }
      return 0;
    });
    const column = chunk.x + Math.round(offset.x / tileSize);
    return { column, row: chunk.y + Math.round(offset.y / tileSize), columns: chunk.width, cells };
  };
  const patches = report.attempt(where, () => chunks.map(readChunk)) ?? [];
  for (const [source, place] of strangers) {
    report.add(
      where,
      `It has tiles from ${source} that are not the game's, the first at ${place}.`,
      `Paint with pushdown.tsj, or give your tiles one of its types: ${Object.keys(Cell).join(', ')}.`,
    );
  }
  return patches;
}

function eachPainted(
  patches: readonly Patch[],
  visit: (column: number, row: number, cell: number) => void,
): void {
  for (const { column, row, columns, cells } of patches) {
    cells.forEach((cell, at) => {
      if (cell !== 0) visit(column + (at % columns), row + Math.floor(at / columns), cell);
    });
  }
}

function paintedArea(patches: readonly Patch[]): {
  left: number;
  top: number;
  columns: number;
  rows: number;
} {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  eachPainted(patches, (column, row) => {
    left = Math.min(left, column);
    top = Math.min(top, row);
    right = Math.max(right, column + 1);
    bottom = Math.max(bottom, row + 1);
  });
  if (left === Infinity) return { left: 0, top: 0, columns: 0, rows: 0 };
  return { left, top, columns: right - left, rows: bottom - top };
}
