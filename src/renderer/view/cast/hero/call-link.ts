import type { CalledEcho } from '#game/echoes/called-echo';
import { tuning } from '#game/tuning';
import { echoTones } from '../../art/palette';
import type { Painter } from '../../painter';
import { cachedLight } from '../rig/bake';
import { add, angleOf, origin, polar, type Vec, wave } from '../rig/geometry';

const [deep, bright, pale] = echoTones;

/** How long the hero's gesture, and the link from it, last after a call. */
export const callTicks = 26;
/** However far away the echo is, the link need only reach past the edge of the picture. */
const longestLink = 760;
const wavelength = 44;

const glint = cachedLight((pen, radius: number) => {
  pen.star(origin, bright, 4, radius, radius / 3.5);
  pen.star(origin, pale, 4, radius * 0.65, radius / 5);
});

/** Read from the echo's own timer, so that the picture is right at any tick that is wound to. */
export function ticksSinceCall({ timeLeft }: CalledEcho): number {
  return Math.round((1 - timeLeft) * tuning.call.ticks);
}

/** A plucked string from the hero's hand to the echo. It rings, stills, and is drawn into the echo. */
export function drawCallLink(painter: Painter, hand: Vec, [x, y]: Vec, ticks: number): void {
  const progress = ticks / callTicks;
  const degrees = angleOf(x - hand[0], y - hand[1]);
  const length = Math.min(longestLink, Math.hypot(x - hand[0], y - hand[1]));
  const start = length * Math.max(0, 2 * progress - 1) ** 2;
  const swing = 9 * (1 - progress) ** 2;
  const pointAt = (along: number, side: number): Vec => {
    const taper = Math.min(1, (along - start) / 24, (length - along) / 24);
    const across = side * swing * taper * wave(along / wavelength - ticks / 9);
    return add(add(hand, polar(degrees, along)), polar(degrees + 90, across));
  };
  for (const [side, colour, size] of [
    [-1, deep, 2],
    [1, bright, progress < 0.5 ? 3 : 2],
    [1, pale, 1],
  ] as const) {
    for (let along = start; along < length; along += 1) {
      const [left, top] = pointAt(along, side);
      painter.rectangle(left - (size >> 1), top - (size >> 1), size, size, colour);
    }
  }
  // One glint for each note of the motif.
  for (const delay of [0, 0.15, 0.3]) {
    const along = length * 2 * (progress - delay);
    if (along > start && along < length) painter.sprite(glint(8), ...pointAt(along, 0));
  }
  painter.glow(...hand, 20, bright, 0.5 * (1 - progress));
  painter.sprite(glint(Math.ceil(12 * (1 - progress))), ...hand);
}
