import type { Brush } from '../art/brush';
import { type Dice, hash } from '../art/noise';
import type { Colour } from '../art/pixels';

/** No fixture, nor its light, reaches farther from its anchor than this many pixels. */
export const fixtureReach = { x: 128, y: 256 };

/** A piece of dressing in its place: on the middle of a stretch of floor or ceiling. */
export interface Fixture {
  readonly kind: FixtureKind;
  readonly x: number;
  readonly y: number;
  /** The open height in front of it, in pixels, as far as `fixtureReach`. */
  readonly room: number;
  readonly seed: number;
}

export interface Lamp {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  readonly colour: Colour;
}

export interface FixtureKind {
  /** A `prop` starts under a ceiling or a ledge and reaches the floor below. */
  readonly on: 'floor' | 'ceiling' | 'prop';
  /** At most one stands in each stretch of this many cells, with this chance. */
  readonly every: number;
  readonly chance: number;
  /** In cells: the flat surface it needs to each side, and the open height. */
  readonly side: number;
  readonly room: number;
  /** It draws the eye, so it keeps away from the level's objects and from others like it. */
  readonly standsOut?: boolean;
  /** Whether it may be under water. */
  readonly sinks?: boolean;
  /** It grows only under this many cells of water. */
  readonly needsWater?: number;
  /** It is set into a back wall, which must reach this many pixels above the floor. */
  readonly needsWall?: number;
  /** What it lets out now and then. */
  readonly sheds?: 'drip' | 'steam';
  paint(brush: Brush, fixture: Fixture, dice: Dice): void;
  lamp?(fixture: Fixture): Lamp;
}

/** The height at which a lamp hangs from a ceiling: well above any head. */
export function hangingHeight({ y, room, seed }: Fixture): number {
  return y + Math.round(6 + hash(seed) * room * 0.35);
}
