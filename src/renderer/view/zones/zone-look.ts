import type { PixelCanvas } from '../art/pixel-canvas';
import type { Colour } from '../art/pixels';
import type { Backdrop } from '../backdrop/layer';
import type { BuriedDetail } from '../terrain/buried-details';
import type { DecorationKind } from '../terrain/decorations';
import type { TileGrid } from '../terrain/tile-grid';

/** One cell's stretch of floor, and whether the floor ends beside it. */
export interface FloorTile {
  readonly left: number;
  readonly top: number;
  readonly endsLeft: boolean;
  readonly endsRight: boolean;
}

/**
 * How a zone's terrain is painted. Each function must give the same pixels whatever area the canvas covers, so
 * that chunks join without a seam.
 */
export interface TerrainLook {
  /** Nine tones, from the darkness inside the rock to its brightest edge. */
  readonly stone: readonly Colour[];
  readonly buriedDetails: readonly BuriedDetail[];
  /** Covers the whole canvas with rock. Empty cells are cut out afterwards. */
  paintRock(canvas: PixelCanvas, grid: TileGrid): void;
  /** The lit top of solid rock. */
  paintFloor(canvas: PixelCanvas, tile: FloorTile, grid: TileGrid): void;
  /** A one-way ledge. */
  paintLedge(canvas: PixelCanvas, tile: FloorTile, grid: TileGrid): void;
  /** The dim back wall. */
  paintWall(canvas: PixelCanvas, grid: TileGrid): void;
}

export interface WaterLook {
  readonly deep: Colour;
  readonly shallow: Colour;
  readonly foam: Colour;
}

/** The specks that drift through the air. */
export interface Motes {
  readonly colours: readonly Colour[];
  /** In pixels a second. */
  readonly driftX: number;
  readonly driftY: number;
}

/** Everything that makes one zone look unlike the others. */
export interface ZoneLook {
  readonly terrain: TerrainLook;
  readonly decorations: readonly DecorationKind[];
  backdrop(seed: number): Backdrop;
  readonly water: WaterLook;
  readonly motes: Motes;
  readonly dust: Colour;
}
