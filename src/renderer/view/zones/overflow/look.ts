import type { ZoneLook } from '../zone-look';
import { overflowFixtures } from './fixtures';
import { overflowTerrain } from './terrain';
import { overflowVista } from './vista';

export const overflow: ZoneLook = {
  terrain: overflowTerrain,
  fixtures: overflowFixtures,
  vista: overflowVista,
  water: { deep: 0x0e1248, shallow: 0x3448b0, foam: 0xf0dcff },
  motes: { colours: [0xffd6f5, 0xe58ae0, 0x9a72e0], driftX: 0, driftY: -9 },
  dust: 0xb9a2d8,
};
