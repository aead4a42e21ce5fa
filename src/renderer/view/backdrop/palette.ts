import type { ColourGrade } from '../art/colour-grade';
import type { LayerPalette } from './layer';

export interface BackdropPalette {
  readonly far: LayerPalette;
  readonly middle: LayerPalette;
  readonly near: LayerPalette;
}

export function gradePalette({ far, middle, near }: BackdropPalette, grade: ColourGrade): BackdropPalette {
  const graded = ({ dark, light, rim, fogTop, fogBottom }: LayerPalette): LayerPalette => ({
    dark: grade.apply(dark),
    light: grade.apply(light),
    rim: grade.apply(rim),
    fogTop: [grade.apply(fogTop[0]), fogTop[1]],
    fogBottom: [grade.apply(fogBottom[0]), fogBottom[1]],
  });
  return { far: graded(far), middle: graded(middle), near: graded(near) };
}
