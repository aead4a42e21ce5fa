import type { Point, Rectangle } from '#level/level';

/** What a drag shows of itself, in the world's pixels. */
export interface Preview {
  readonly box?: Rectangle;
  readonly line?: readonly [from: Point, to: Point];
  /** The objects that it could end on. */
  readonly targets?: readonly Rectangle[];
}

/** One drag, from the press that made it. All that it applies to the draft is one step to undo. */
export interface Gesture {
  /** Called at the press, and whenever the pointer is over another point of the world. */
  move?(): void;
  /** Called when the button is let go, unless the drag was cancelled. */
  finish?(): void;
  preview?(): Preview;
}
