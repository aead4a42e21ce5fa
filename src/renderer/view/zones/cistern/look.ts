import type { ZoneLook } from '../zone-look';
import { cisternBackdrop } from './backdrop';
import { cisternDecorations } from './decorations';
import { cisternTerrain } from './terrain';

export const cistern: ZoneLook = {
  terrain: cisternTerrain,
  decorations: cisternDecorations,
  backdrop: cisternBackdrop,
  water: { deep: 0x06243c, shallow: 0x0f6470, foam: 0xdcfae0 },
  motes: { colours: [0xd3f2c2, 0xb5e07a, 0x6bb58a], driftX: -4, driftY: 5 },
  dust: 0x9dbba4,
};
