import type { ZoneLook } from '../zone-look';
import { overflowBackdrop } from './backdrop';
import { overflowDecorations } from './decorations';
import { overflowTerrain } from './terrain';
import { grades } from './tones';

export const overflow: ZoneLook = {
  terrain: overflowTerrain,
  decorations: overflowDecorations,
  grades,
  backdrop: overflowBackdrop,
  scenery: { tones: [0x100c26, 0x241c48, 0x3a2e66, 0x524280, 0x6e5a9c, 0x9278b8], haze: 0 },
  water: { deep: 0x0e1248, shallow: 0x3448b0, foam: 0xf0dcff },
  motes: { colours: [0xffd6f5, 0xe58ae0, 0x9a72e0], driftX: 0, driftY: -9 },
  dust: 0xb9a2d8,
};
