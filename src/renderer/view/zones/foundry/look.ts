import type { ZoneLook } from '../zone-look';
import { foundryBackdrop } from './backdrop';
import { foundryDecorations } from './decorations';
import { foundryTerrain } from './terrain';
import { grades } from './tones';

export const foundry: ZoneLook = {
  terrain: foundryTerrain,
  decorations: foundryDecorations,
  grades,
  backdrop: foundryBackdrop,
  scenery: { tones: [0x160e18, 0x2c1c2a, 0x442e38, 0x5e4244, 0x7c5a50, 0xa07860], haze: 0 },
  water: { deep: 0x0a2030, shallow: 0x1c6474, foam: 0xd8e6d0 },
  motes: { colours: [0xffc15e, 0xff8a3c, 0xc9502f], driftX: 9, driftY: -20 },
  dust: 0xb89484,
};
