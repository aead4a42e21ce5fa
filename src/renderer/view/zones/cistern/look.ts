import type { ZoneLook } from '../zone-look';
import { cisternBackdrop } from './backdrop';
import { cisternDecorations } from './decorations';
import { cisternTerrain } from './terrain';
import { grades } from './tones';

export const cistern: ZoneLook = {
  terrain: cisternTerrain,
  decorations: cisternDecorations,
  grades,
  backdrop: cisternBackdrop,
  scenery: { tones: [0x08161c, 0x142c32, 0x224446, 0x34605c, 0x4e7e72, 0x72a08a], haze: 0 },
  water: { deep: 0x06243c, shallow: 0x0f6470, foam: 0xdcfae0 },
  motes: { colours: [0xd3f2c2, 0xb5e07a, 0x6bb58a], driftX: -4, driftY: 5 },
  dust: 0x9dbba4,
};
