import { mix } from '../art/colour';
import type { Colour } from '../art/pixels';

/** The three tones that a surface is shaded in. */
export type Tones = readonly [dark: Colour, middle: Colour, light: Colour];

export const outlineColour = 0x0d0812;
export const white = 0xffffff;

export const brass: Tones = [0x5c3d1e, 0xb9822f, 0xf3d27a];
export const steel: Tones = [0x465068, 0x93a3bd, 0xe6edf7];
export const scarlet: Tones = [0x8f1d3f, 0xe8384f, 0xff8a7a];
export const emerald: Tones = [0x1f7a4d, 0x59d96b, 0xc2f7a0];
export const iron: Tones = [0x2a2638, 0x4c475f, 0x7d7891];
export const silver: Tones = [0x6b6f88, 0xb8bdd0, 0xf6f4fa];
export const pine: Tones = [0x7a4524, 0xdba566, 0xfbe3ae];
export const gold: Tones = [0xb8641c, 0xffc93c, 0xfff6c8];

/** The enemies' plating: paler than any terrain, so that they stand out even in greyscale. */
export const porcelain: Tones = [0x7b6f84, 0xcfc5c4, 0xfff8ea];
export const velvet: Tones = [0x4a1238, 0x8a2250, 0xc4456a];
/** The bodies of ordinary enemies: more saturated than anything in any zone. */
export const lacquer: Tones = [0x5e0b2a, 0xd11f45, 0xff7d6b];
/** Their joints. */
export const soot: Tones = [0x1c1224, 0x3d2a48, 0x7a5f86];
/** Their masks, horns and blades, which stand out for players who do not see red. */
export const bone: Tones = [0xa8877c, 0xf2e2c8, 0xffffff];
/** Enemies' eyes and shots, and whatever else hurts. */
export const ember: Tones = [0xb3202e, 0xff5a2a, 0xffe2a0];
/** An attack that cannot be blocked. */
export const magenta: Tones = [0x8c1370, 0xff3db8, 0xffe3f6];
/** The dark inside of a visor or a vent. */
export const cavity = 0x1c1426;

/** The same material on the far side of a figure. */
export function shaded([dark, middle]: Tones): Tones {
  return [dark, mix(dark, middle, 0.5), middle];
}

/** From 0 to 255. */
export function brightness(colour: Colour): number {
  return 0.3 * (colour >> 16) + 0.59 * ((colour >> 8) & 255) + 0.11 * (colour & 255);
}
