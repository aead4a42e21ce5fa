import { wrap } from '../art/numbers';
import type { Colour } from '../art/pixels';
import type { Air } from './layer';

/** How much a level's light multiplies each channel of its zone's colours. */
export type Mood = readonly [red: number, green: number, blue: number];

export interface Weather {
  /** Dark to light. */
  readonly sky: readonly Colour[];
  readonly far: Air;
  readonly middle: Air;
  readonly near: Air;
}

/** A zone's colours in the mood that a seed picks, so that no two levels in a row need look the same. */
export function inMood(weather: Weather, moods: readonly Mood[], seed: number): Weather {
  const mood = moods[wrap(seed, moods.length)] ?? [1, 1, 1];
  const graded = (colour: Colour): Colour =>
    mood.reduce((sum, gain, at) => (sum << 8) | Math.min(255, ((colour >> (16 - at * 8)) & 255) * gain), 0);
  const gradedAir = ({ dark, light, rim, above, below }: Air): Air => ({
    dark: graded(dark),
    light: graded(light),
    rim: graded(rim),
    above: [graded(above[0]), above[1]],
    below: [graded(below[0]), below[1]],
  });
  const { sky, far, middle, near } = weather;
  return { sky: sky.map(graded), far: gradedAir(far), middle: gradedAir(middle), near: gradedAir(near) };
}
