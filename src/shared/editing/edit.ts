import type { Grid } from '#level/geometry';
import type { Cell, Rectangle } from '#level/level';
import type { Properties } from './map-content';

export type Tile = keyof typeof Cell | 'empty';

export interface CellPlace {
  readonly column: number;
  readonly row: number;
}

export interface CellArea extends CellPlace {
  readonly columns: number;
  readonly rows: number;
}

/** An object that has no id yet. A copy of one that is on the map will do. */
export interface NewObject extends Rectangle {
  readonly type: string;
  readonly properties?: Properties;
  readonly name?: string;
  readonly layer?: string;
}

/** Cells that lie outside the map are passed over. */
export type TerrainEdit =
  | { readonly kind: 'paint'; readonly cells: readonly CellPlace[]; readonly tile: Tile }
  | { readonly kind: 'paintArea'; readonly area: CellArea; readonly tile: Tile }
  /** Paints the cell, and all like it that it is joined to. */
  | { readonly kind: 'fill'; readonly from: CellPlace; readonly tile: Tile }
  /** Lays down a piece of terrain just as it is, with its top left at `at`. */
  | { readonly kind: 'stamp'; readonly at: CellPlace; readonly terrain: Grid };

/** Objects are placed in pixels. A property that is set to undefined goes back to its default. */
export type ContentEdit =
  | { readonly kind: 'add'; readonly objects: readonly NewObject[] }
  | { readonly kind: 'move'; readonly ids: readonly number[]; readonly x: number; readonly y: number }
  | { readonly kind: 'resize'; readonly id: number; readonly to: Rectangle }
  | { readonly kind: 'delete'; readonly ids: readonly number[] }
  | {
      readonly kind: 'setProperty';
      readonly ids: readonly number[];
      readonly name: string;
      readonly value: string | undefined;
    }
  | { readonly kind: 'setMapProperty'; readonly name: string; readonly value: string | undefined }
  /** `area` is the new map, in cells of the old one: a column of -4 adds four on the left. */
  | { readonly kind: 'resizeMap'; readonly area: CellArea };

/** One change to a map. */
export type Edit = TerrainEdit | ContentEdit;
