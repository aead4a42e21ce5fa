import { mix } from '../../art/colour';
import { echoTones } from '../../art/palette';
import type { Colour } from '../../art/pixels';
import type { Sprite } from '../../painter';
import {
  brass,
  brightness,
  cavity,
  emerald,
  iron,
  outlineColour,
  scarlet,
  shaded,
  steel,
  type Tones,
  white,
} from '../materials';
import { cachedRecolour } from '../rig/bake';

export interface Colouring {
  readonly recolour: (sprite: Sprite) => Sprite;
  readonly scarf: Tones;
  readonly outline: Colour;
}

const brassTones = [...brass, ...shaded(brass), ...scarlet];
const steelTones = [...steel, ...shaded(steel), ...emerald];

/** By player. */
export const playerColourings: readonly Colouring[] = [
  { recolour: (sprite) => sprite, scarf: scarlet, outline: outlineColour },
  {
    recolour: cachedRecolour((colour) => steelTones[brassTones.indexOf(colour)] ?? colour),
    scarf: emerald,
    outline: outlineColour,
  },
];

/** The ghost is grey, so that it is not mistaken for a player or an echo. */
export const ghostColouring: Pick<Colouring, 'recolour'> = {
  recolour: cachedRecolour((colour) => mix(iron[0], white, Math.min(1, brightness(colour) / 220))),
};

const echoShadow = mix(echoTones[0], outlineColour, 0.6);

export const echoColouring: Colouring = {
  recolour: cachedRecolour((colour) => {
    if (colour === outlineColour || colour === cavity) return echoShadow;
    const level = brightness(colour);
    return echoTones[level < 120 ? 0 : level < 190 ? 1 : 2];
  }),
  scarf: echoTones,
  outline: echoShadow,
};
