import type { ZoneLook } from '../zone-look';
import { cisternFixtures } from './fixtures';
import { cisternTerrain } from './terrain';
import { cisternVista } from './vista';

export const cistern: ZoneLook = {
  terrain: cisternTerrain,
  fixtures: cisternFixtures,
  vista: cisternVista,
  water: { deep: 0x06243c, shallow: 0x0f6470, foam: 0xdcfae0 },
  motes: { colours: [0xd3f2c2, 0xb5e07a, 0x6bb58a], driftX: -4, driftY: 5 },
  dust: 0x9dbba4,
};
