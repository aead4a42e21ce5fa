import type { DrawContext } from '../draw-context';

/** Reads one class of prop, and draws it. */
export interface PropPainter<Drawn> {
  readonly inFront: (prop: Drawn, context: DrawContext) => void;
  /** The part that passes behind the terrain, such as a track. */
  readonly behind?: (prop: Drawn, context: DrawContext) => void;
}
