import type { Ramp } from '#level/zones';
import type { ColourGrade, Grades } from '../art/colour-grade';
import type { PixelCanvas } from '../art/pixel-canvas';
import type { Colour } from '../art/pixels';
import type { Backdrop } from '../backdrop/layer';
import type { ArchShape } from '../terrain/back-wall';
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
  /** The five tones of the back wall, and the shape of its arches. */
  readonly wall: readonly Colour[];
  readonly arch: ArchShape;
  readonly buriedDetails: readonly BuriedDetail[];
  /** Paints the lit stones over the deep rock. Empty cells are cut out afterwards. */
  paintRock(canvas: PixelCanvas, grid: TileGrid): void;
  /** The lit top of solid rock. */
  paintFloor(canvas: PixelCanvas, tile: FloorTile, grid: TileGrid): void;
  /** A one-way ledge. */
  paintLedge(canvas: PixelCanvas, tile: FloorTile, grid: TileGrid): void;
  /** Covers the whole canvas with back wall. Open bays are cut out afterwards. */
  paintWall(canvas: PixelCanvas, grid: TileGrid): void;
}

export interface WaterLook {
  readonly deep: Colour;
  readonly shallow: Colour;
  readonly foam: Colour;
}

/** How `scenery` objects take on a zone's light. */
export interface SceneryLook {
  /** Their tint, and their range of brightness. */
  readonly tones: Ramp;
  /** From 0 to 1: how much they are faded, and their lamps dimmed. A bright zone needs more. */
  readonly haze: number;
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
  readonly grades: Grades;
  backdrop(seed: number, grade: ColourGrade): Backdrop;
  readonly scenery: SceneryLook;
  readonly water: WaterLook;
  readonly motes: Motes;
  readonly dust: Colour;
}
