import type { Brush } from '../art/brush';
import type { Colour } from '../art/pixels';
import type { Vista } from '../backdrop/layer';
import type { FixtureKind } from '../terrain/fixtures';
import type { Relic } from '../terrain/relics';
import type { Site } from '../terrain/site';

/** One cell's stretch of floor, and whether the floor ends beside it. */
export interface FloorTile {
  readonly left: number;
  readonly top: number;
  readonly endsLeft: boolean;
  readonly endsRight: boolean;
}

/** How a zone's terrain is painted. Each painter gives the same pixels whatever area the brush covers. */
export interface TerrainLook {
  /** Nine tones, from the darkness inside the rock to its brightest edge. */
  readonly stone: readonly Colour[];
  readonly relics: readonly Relic[];
  /** Lays rock over the dark, taking no care of open cells: they are cut out afterwards. */
  paintRock(brush: Brush, site: Site): void;
  /** The lit top of solid rock. */
  paintFloor(brush: Brush, tile: FloorTile, site: Site): void;
  /** A one-way ledge. */
  paintLedge(brush: Brush, tile: FloorTile, site: Site): void;
  /** The dim wall behind the play. */
  paintWall(brush: Brush, site: Site): void;
}

export interface WaterLook {
  readonly deep: Colour;
  readonly shallow: Colour;
  readonly foam: Colour;
}

/** What drifts through the air. */
export interface Motes {
  readonly colours: readonly Colour[];
  /** In pixels a second. */
  readonly driftX: number;
  readonly driftY: number;
}

/** Everything that makes one zone look unlike the others. */
export interface ZoneLook {
  readonly terrain: TerrainLook;
  readonly fixtures: readonly FixtureKind[];
  vista(seed: number): Vista;
  readonly water: WaterLook;
  readonly motes: Motes;
  readonly dust: Colour;
}
