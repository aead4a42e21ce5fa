import type { Zone } from '#level/level';
import type { Colour } from './pixels';

/** Six tones, dark to light. */
export type Ramp = readonly [Colour, Colour, Colour, Colour, Colour, Colour];

export const zoneRamps: Readonly<Record<Zone, Ramp>> = {
  foundry: [0x140d14, 0x2b1a22, 0x4d2a2b, 0x80432f, 0xc9702f, 0xffc15e],
  cistern: [0x07131a, 0x0f2730, 0x18454a, 0x2c7566, 0x6bb58a, 0xd3f2c2],
  overflow: [0x0c0a1c, 0x1d1740, 0x3a2a6e, 0x6c449e, 0xb86ccf, 0xffd6f5],
};

/** Dark to light. Nothing but echoes may use these. */
export const echoTones = [0x1d6f9c, 0x4fd8ff, 0xe2fbff] as const;
