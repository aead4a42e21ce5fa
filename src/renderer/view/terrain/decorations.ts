import { hash } from '../art/noise';
import type { PixelCanvas } from '../art/pixel-canvas';
import type { Colour } from '../art/pixels';
import type { ArtRandom } from '../art/random';

/** No decoration, nor its light, reaches farther from its anchor than this many pixels. */
export const decorationReach = { x: 128, y: 256 };

/** A decoration placed in a level. Its anchor is the middle of a stretch of floor or ceiling. */
export interface Decoration {
  readonly kind: DecorationKind;
  readonly x: number;
  readonly y: number;
  /** The free height above its floor or below its ceiling, in pixels, up to `decorationReach`. */
  readonly clearance: number;
  readonly seed: number;
}

export interface Lamp {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  readonly colour: Colour;
}

export interface DecorationKind {
  /** A `pillar` starts under a ceiling or a ledge and reaches the floor below. */
  readonly on: 'floor' | 'ceiling' | 'pillar';
  /** At most one stands in each stretch of this many cells, with this chance. */
  readonly spacing: number;
  readonly chance: number;
  /** In cells: the flat surface that it needs to each side, and the free height. */
  readonly halfWidth: number;
  readonly clearance: number;
  /** It draws the eye, so it keeps away from the level's objects and from others like it. */
  readonly isProminent?: boolean;
  /** Whether it may be under water. */
  readonly allowsWater?: boolean;
  /** It grows only under this many cells of water. */
  readonly minWaterDepth?: number;
  /** It is set into a back wall, which must reach this many pixels above the floor. */
  readonly minWallHeight?: number;
  /** The particles that it emits now and then. */
  readonly emits?: 'drip' | 'steam';
  paint(canvas: PixelCanvas, decoration: Decoration, random: ArtRandom): void;
  lamp?(decoration: Decoration): Lamp;
}

/** The height at which a lamp hangs from a ceiling: well above any head. */
export function hangingHeight({ y, clearance, seed }: Decoration): number {
  return y + Math.round(6 + hash(seed) * clearance * 0.35);
}
