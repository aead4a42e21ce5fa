import type { ZoneLook } from '../zone-look';
import { overflowBackdrop } from './backdrop';
import { overflowDecorations } from './decorations';
import { overflowTerrain } from './terrain';

export const overflow: ZoneLook = {
  terrain: overflowTerrain,
  decorations: overflowDecorations,
  backdrop: overflowBackdrop,
  water: { deep: 0x0e1248, shallow: 0x3448b0, foam: 0xf0dcff },
  motes: { colours: [0xffd6f5, 0xe58ae0, 0x9a72e0], driftX: 0, driftY: -9 },
  dust: 0xb9a2d8,
};
