/** Lines that join an enemy to something else. */
import type { Colour } from '../../art/pixels';
import type { Painter } from '../../painter';
import { outlineColour, type Tones } from '../materials';
import { lerpVec, type Vec } from '../rig/geometry';

const dotSpacing = 8;

function lengthOf(from: Vec, to: Vec): number {
  return Math.hypot(to[0] - from[0], to[1] - from[1]);
}

/** The dots creep toward `to` as `shift` grows. */
export function drawDots(painter: Painter, from: Vec, to: Vec, colour: Colour, shift: number): void {
  const length = lengthOf(from, to);
  for (let along = shift % dotSpacing; along < length; along += dotSpacing) {
    const [x, y] = lerpVec(from, to, along / length).map(Math.round) as [number, number];
    painter.rectangle(x - 2, y - 2, 4, 4, outlineColour, 0.6);
    painter.rectangle(x - 1, y - 1, 2, 2, colour);
  }
}

/** A bright core in a dark sheath. `sway` gives how far it is pushed up or down at each distance along it. */
export function drawBeam(
  painter: Painter,
  from: Vec,
  to: Vec,
  tones: Tones,
  width: number,
  sway: (along: number) => number = () => 0,
): void {
  const length = lengthOf(from, to);
  tones.forEach((colour, layer) => {
    const size = Math.max(1, width - 2 * layer);
    for (let along = 0; along < length; along += Math.max(1, size / 2)) {
      const [x, y] = lerpVec(from, to, along / length);
      painter.rectangle(Math.round(x - size / 2), Math.round(y + sway(along) - size / 2), size, size, colour);
    }
  });
}
