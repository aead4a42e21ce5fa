import { clamp } from '#game/maths';
import type { Colour } from './pixels';

export function mix(from: Colour, to: Colour, share: number): Colour {
  const part = (share * 256) | 0;
  const redAndBlue = ((from & 0xff00ff) * (256 - part) + (to & 0xff00ff) * part) >>> 8;
  const green = ((from & 0xff00) * (256 - part) + (to & 0xff00) * part) >>> 8;
  return (redAndBlue & 0xff00ff) | (green & 0xff00);
}

/**
 * The colour at a step of a ramp, which is a list of colours from dark to light. The step is clamped to the
 * ramp.
 */
export function toneOf(ramp: readonly Colour[], step: number): Colour {
  return ramp[clamp(Math.round(step), 0, ramp.length - 1)] ?? 0;
}

/** A ramp of `steps` tones that passes evenly through the given ones. */
export function makeRamp(stops: readonly Colour[], steps: number): Colour[] {
  return Array.from({ length: steps }, (_, step) => {
    const place = (step / (steps - 1)) * (stops.length - 1);
    return mix(toneOf(stops, Math.floor(place)), toneOf(stops, Math.ceil(place)), place % 1);
  });
}

/** A surface under a coloured light. It multiplies, so dark stays dark and the detail is not washed out. */
export function applyLight(surface: Colour, light: Colour, strength: number): Colour {
  let result = 0;
  for (let shift = 0; shift <= 16; shift += 8) {
    const own = (surface >> shift) & 255;
    result |= Math.min(255, own + ((own + 6) * ((light >> shift) & 255) * strength) / 255) << shift;
  }
  return result;
}
