import type { ZoneLook } from '../zone-look';
import { foundryBackdrop } from './backdrop';
import { foundryDecorations } from './decorations';
import { foundryTerrain } from './terrain';

export const foundry: ZoneLook = {
  terrain: foundryTerrain,
  decorations: foundryDecorations,
  backdrop: foundryBackdrop,
  water: { deep: 0x0a2030, shallow: 0x1c6474, foam: 0xd8e6d0 },
  motes: { colours: [0xffc15e, 0xff8a3c, 0xc9502f], driftX: 9, driftY: -20 },
  dust: 0xb89484,
};
