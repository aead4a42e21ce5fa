import { t } from '#words';
import { tileSize } from '../units';
import { cellAt, type Grid } from './geometry';
import type { Point } from './level';
import { maxFileBytes, maxSide } from './limits';
import { LimitFault, type Report } from './problem';
import { chunksOf, eachPainted, type Patch, readTileLayer } from './read-tile-layer';
import type { TiledDocument } from './tiled/document';
import type { FlatLayer } from './tiled/layers';
import { oversized } from './tiled/linked-files';
import { bytesPerTile } from './tiled/tile-data';
import type { FindTile } from './tiled/tilesets';

export interface PaintedGrid extends Grid {
  /** Where the level's top left lies in Tiled, in pixels. Only an infinite map moves it from zero. */
  readonly origin: Point;
}

/** Adds a map's tile layers up into one grid. */
export function readTerrain(
  map: TiledDocument<'map'>,
  layers: readonly FlatLayer[],
  findTile: FindTile,
  report: Report,
): PaintedGrid {
  if (!map.infinite) checkSides(map.width, map.height);
  const chunks = layers.flatMap(({ layer }) => chunksOf(layer, map));
  const tiles = chunks.reduce((sum, { width, height }) => sum + width * height, 0);
  if (tiles * bytesPerTile > maxFileBytes) throw oversized();

  const painted = layers.map((layer) => ({
    where: layer.where,
    patches: readTileLayer(layer, map, findTile, report),
  }));
  const { left, top, columns, rows } = map.infinite
    ? paintedArea(painted.flatMap(({ patches }) => patches))
    : { left: 0, top: 0, columns: map.width, rows: map.height };
  checkSides(columns, rows);

  const grid = { columns, rows, cells: new Uint8Array(columns * rows) };
  for (const { where, patches } of painted) {
    let lost: string | undefined;
    eachPainted(patches, (column, row, cell) => {
      const [x, y] = [column - left, row - top];
      if (x >= 0 && x < columns && y >= 0 && y < rows)
        grid.cells[y * columns + x] = cellAt(grid, x, y) | cell;
      // A solid tile beyond the sides or the top is no loss, since there is wall there anyway.
      else if (cellAt(grid, x, y) !== cell) lost ??= `${column}, ${row}`;
    });
    if (lost) {
      report.warn(
        where,
        t('It has tiles that are drawn outside the map and left out, the first at {place}.', { place: lost }),
        t("Erase them, make the map larger, or set the layer's offset to 0."),
      );
    }
  }
  return { ...grid, origin: { x: left * tileSize, y: top * tileSize } };
}

function checkSides(columns: number, rows: number): void {
  if (columns <= maxSide && rows <= maxSide) return;
  throw new LimitFault(
    t('It is {columns}×{rows} tiles, and the most is {maxSide}×{maxSide}.', { columns, rows, maxSide }),
    t('Make it smaller, or split the level.'),
  );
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
