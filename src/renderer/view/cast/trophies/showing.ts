import type { Painter } from '../../painter';
import type { Vec } from '../rig/geometry';

/** What a trophy has to show. */
export interface Showing {
  /** The grade of the thing at a place in its collection, which is 0 until it is won. */
  readonly gradeAt: (place: number) => number;
  readonly clock: number;
}

/** Draws a trophy that stands on `foot`. */
export type DrawTrophy = (painter: Painter, foot: Vec, showing: Showing) => void;
