import type { Point } from '#level/level';
import type { Batch } from './gpu/batch';
import type { SceneryPainter } from './painter';

/** Adds a part of the world to a frame, `zoom` times its size, with `corner` at the picture's top left. */
export function paintMagnified(
  batch: Batch,
  corner: Point,
  zoom: number,
  paint: (painter: SceneryPainter) => void,
): void {
  const { visible, quads } = batch;
  const picture = { ...visible };
  const first = quads.count;
  const [width, height] = [picture.width / zoom, picture.height / zoom];
  Object.assign(visible, { left: corner.x, top: corner.y, width, height });
  try {
    paint(batch);
  } finally {
    Object.assign(visible, picture);
  }
  const { positions } = quads;
  for (let at = first * 16; at < quads.count * 16; at += 4) {
    positions[at] = (positions[at] ?? 0) * zoom;
    positions[at + 1] = (positions[at + 1] ?? 0) * zoom;
  }
}
