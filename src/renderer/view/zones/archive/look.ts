import type { ZoneLook } from '../zone-look';
import { archiveBackdrop } from './backdrop';
import { archiveDecorations } from './decorations';
import { archiveTerrain } from './terrain';
import { grades } from './tones';

export const archive: ZoneLook = {
  terrain: archiveTerrain,
  decorations: archiveDecorations,
  grades,
  backdrop: archiveBackdrop,
  scenery: { tones: [0x483a2c, 0x66543c, 0x847252, 0xa08e68, 0xb8a680, 0xd0c098], haze: 0.22 },
  water: { deep: 0x1c2c44, shallow: 0x44687c, foam: 0xf4f0dc },
  motes: { colours: [0xfffbe8, 0xf4e6b4, 0xffffff], driftX: -5, driftY: 3 },
  dust: 0xf0e6cc,
};
