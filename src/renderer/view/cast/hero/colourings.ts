import { mix } from '../../art/colour';
import { echoTones } from '../../art/palette';
import { type Colour, Pixels } from '../../art/pixels';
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
  silver,
  steel,
  type Tones,
  white,
} from '../materials';
import { cachedRecolour, memoize } from '../rig/bake';
import { cycle } from '../rig/geometry';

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
export const ghostColouring: Colouring = {
  recolour: cachedRecolour((colour) => mix(iron[0], white, Math.min(1, brightness(colour) / 220))),
  scarf: silver,
  outline: outlineColour,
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

const echoNight = mix(echoTones[0], outlineColour, 0.8);
const echoSheen = mix(echoTones[0], echoTones[1], 0.4);

/** A called echo is the negative of a banked one: a dark body, in a rim of light that its view adds. */
export const calledColouring: Colouring = {
  recolour: cachedRecolour((colour) => {
    if (colour === outlineColour || colour === cavity) return echoNight;
    const level = brightness(colour);
    return level > 240 ? white : level > 190 ? echoSheen : level > 110 ? echoTones[0] : echoShadow;
  }),
  scarf: [echoTones[1], echoTones[2], white],
  outline: echoTones[0],
};

/** The order in which a dissolving figure loses its rows, spread so that the gaps stay even. */
const rowOrder = [0, 4, 2, 6, 1, 5, 3, 7];
export const dissolveSteps = rowOrder.length;

/** A called echo that has lost `step` rows out of every `dissolveSteps`. */
export const dissolvingColouring = memoize(
  (step: number): Pick<Colouring, 'recolour'> => ({
    recolour: memoize((original: Sprite) => {
      const sprite = calledColouring.recolour(original);
      const { width, height, data } = sprite.pixels;
      const pixels = new Pixels(width, height);
      pixels.data.set(data);
      for (let row = 0; row < height; row++)
        if (cycle(rowOrder, row - sprite.originY) < step) pixels.fill(0, row, width, 1, 0, 0);
      return { ...sprite, pixels };
    }),
  }),
);
