import { mix } from '../../art/colour';
import { echoTones } from '../../art/palette';
import type { Colour } from '../../art/pixels';
import type { Sprite } from '../../painter';
import {
  brass,
  brightness,
  emerald,
  hollow,
  ink,
  iron,
  scarlet,
  shaded,
  steel,
  type Tones,
  white,
} from '../materials';
import { recolouring } from '../rig/bake';

export interface Colouring {
  readonly recolour: (sprite: Sprite) => Sprite;
  readonly scarf: Tones;
  readonly outline: Colour;
}

const brassTones = [...brass, ...shaded(brass), ...scarlet];
const steelTones = [...steel, ...shaded(steel), ...emerald];

/** By player. */
export const playerColourings: readonly Colouring[] = [
  { recolour: (sprite) => sprite, scarf: scarlet, outline: ink },
  {
    recolour: recolouring((colour) => steelTones[brassTones.indexOf(colour)] ?? colour),
    scarf: emerald,
    outline: ink,
  },
];

/** A best time, raced: drained of colour, so that it is taken for neither a player nor an echo. */
export const ghostColouring: Pick<Colouring, 'recolour'> = {
  recolour: recolouring((colour) => mix(iron[0], white, Math.min(1, brightness(colour) / 220))),
};

const echoShadow = mix(echoTones[0], ink, 0.6);

export const echoColouring: Colouring = {
  recolour: recolouring((colour) => {
    if (colour === ink || colour === hollow) return echoShadow;
    const level = brightness(colour);
    return echoTones[level < 120 ? 0 : level < 190 ? 1 : 2];
  }),
  scarf: echoTones,
  outline: echoShadow,
};
