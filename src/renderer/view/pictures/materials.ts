import { clamp } from '#game/maths';
import type { Ramp } from '#level/zones';
import { mix } from '../art/colour';
import type { ColourGrade } from '../art/colour-grade';
import type { Colour } from '../art/pixels';
import { brightness } from '../cast/materials';

/** An outline, and five tones from shadow to highlight. */
export type Material = Ramp;

/** Each material's hue, how much of it shows over the zone's tint, and how much lighter than the zone it is. */
const recipes = {
  stone: [0x808080, 0.15, 0],
  iron: [0x6c7484, 0.6, -8],
  brass: [0xc09040, 0.7, 8],
  copper: [0xc06840, 0.7, 2],
  verdigris: [0x48a088, 0.7, 4],
  wood: [0x906038, 0.6, -8],
  paper: [0xd8c8a4, 0.7, 38],
  glass: [0x90a8a8, 0.55, 16],
  red: [0xb04848, 0.7, -8],
  green: [0x58984c, 0.7, -2],
  navy: [0x5058a0, 0.7, -6],
  pink: [0xd07898, 0.75, 22],
} as const satisfies Record<string, readonly [hue: Colour, strength: number, lift: number]>;

/** What gives light is the same in every zone. It stops short of the colours of melt and of pickups. */
const lights = {
  fire: [0x401418, 0x6a2020, 0x8e3024, 0xac4628, 0xc46030, 0xd88444],
  glow: [0x4c3428, 0x705034, 0x947044, 0xb08c58, 0xc8a870, 0xdcc490],
} as const satisfies Record<string, Material>;

export type Materials = Readonly<Record<keyof typeof recipes | keyof typeof lights, Material>>;

function withBrightness(hue: Colour, level: number): Colour {
  const gain = level / brightness(hue);
  return [16, 8, 0].reduce((sum, bits) => sum | (clamp(((hue >> bits) & 255) * gain, 0, 255) << bits), 0);
}

/**
 * Every material keeps to the zone's own range of brightness, and so stays behind play on dark and bright walls.
 * `haze`, from 0 to 1, is how far they all fade towards the zone's middle tone.
 */
export function materialsFor(tones: Ramp, grade: ColourGrade, haze: number): Materials {
  const solids = Object.entries(recipes).map(([name, [hue, strength, lift]]): [string, Colour[]] => [
    name,
    tones.map((tone, step) => {
      const graded = grade.apply(tone);
      // It follows a bright grade only half way, to stay darker than the floors.
      const level = (brightness(graded) + brightness(tone)) / 2 + (lift * (step + 1)) / tones.length;
      return withBrightness(mix(graded, withBrightness(hue, brightness(graded)), strength), level);
    }),
  ]);
  const air = grade.apply(mix(tones[2], tones[3], Math.min(1, haze * 2)));
  return Object.fromEntries(
    [...solids, ...Object.entries(lights)].map(([name, ramp]) => [
      name,
      ramp.map((tone) => mix(tone, air, haze)),
    ]),
  ) as Record<string, readonly Colour[]> as Materials;
}
