import type { Area, Painter } from '../../painter';
import { magenta } from '../materials';

const dash = 5;

/** Warns of an area that is about to be attacked: a dashed edge, and a fill that grows from the middle. */
export function drawTelegraph(painter: Painter, area: Area, progress: number, clock: number): void {
  const { left, top, width, height } = area;
  const upright = height > width;
  const [length, breadth] = upright ? [height, width] : [width, height];
  const strip = (
    along: number,
    across: number,
    long: number,
    wide: number,
    tone: number,
    alpha: number,
  ): void =>
    upright
      ? painter.rectangle(left + across, top + along, wide, long, tone, alpha)
      : painter.rectangle(left + along, top + across, long, wide, tone, alpha);
  const filled = 2 * Math.round((breadth * progress) / 2);
  strip(0, 0, length, breadth, magenta[0], 0.14);
  strip(0, (breadth - filled) / 2, length, filled, magenta[1], 0.2);
  for (let along = (clock >> 1) % (2 * dash); along < length - dash; along += 2 * dash) {
    for (const across of [0, breadth - 1])
      strip(along, across, dash, 1, magenta[progress > 0.75 ? 2 : 1], 0.9);
  }
}
