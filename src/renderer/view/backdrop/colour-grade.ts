import { wrap } from '../art/numbers';
import type { Colour } from '../art/pixels';
import type { LayerPalette } from './layer';

/** How much a level's light multiplies each channel of its zone's colours. */
export type ColourGrade = readonly [red: number, green: number, blue: number];

export interface BackdropPalette {
  /** Dark to light. */
  readonly sky: readonly Colour[];
  readonly far: LayerPalette;
  readonly middle: LayerPalette;
  readonly near: LayerPalette;
}

/** A zone's backdrop colours under the grade that a seed picks, so that levels in one zone look different. */
export function gradePalette(
  palette: BackdropPalette,
  grades: readonly ColourGrade[],
  seed: number,
): BackdropPalette {
  const grade = grades[wrap(seed, grades.length)] ?? [1, 1, 1];
  const graded = (colour: Colour): Colour =>
    grade.reduce((sum, gain, at) => (sum << 8) | Math.min(255, ((colour >> (16 - at * 8)) & 255) * gain), 0);
  const gradedLayer = ({ dark, light, rim, fogTop, fogBottom }: LayerPalette): LayerPalette => ({
    dark: graded(dark),
    light: graded(light),
    rim: graded(rim),
    fogTop: [graded(fogTop[0]), fogTop[1]],
    fogBottom: [graded(fogBottom[0]), fogBottom[1]],
  });
  const { sky, far, middle, near } = palette;
  return {
    sky: sky.map(graded),
    far: gradedLayer(far),
    middle: gradedLayer(middle),
    near: gradedLayer(near),
  };
}
