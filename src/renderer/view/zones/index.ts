import type { Zone } from '#level/level';
import { cisternFixtures } from './cistern/fixtures';
import { cisternTerrain } from './cistern/terrain';
import { cisternVista } from './cistern/vista';
import { foundryFixtures } from './foundry/fixtures';
import { foundryTerrain } from './foundry/terrain';
import { foundryVista } from './foundry/vista';
import { overflowFixtures } from './overflow/fixtures';
import { overflowTerrain } from './overflow/terrain';
import { overflowVista } from './overflow/vista';
import type { ZoneLook } from './zone-look';

export const zoneLooks: Readonly<Record<Zone, ZoneLook>> = {
  foundry: {
    terrain: foundryTerrain,
    fixtures: foundryFixtures,
    vista: foundryVista,
    water: { deep: 0x0a2030, shallow: 0x1c6474, foam: 0xd8e6d0 },
    motes: { colours: [0xffc15e, 0xff8a3c, 0xc9502f], driftX: 9, driftY: -20 },
    dust: 0xb89484,
  },
  cistern: {
    terrain: cisternTerrain,
    fixtures: cisternFixtures,
    vista: cisternVista,
    water: { deep: 0x06243c, shallow: 0x0f6470, foam: 0xdcfae0 },
    motes: { colours: [0xd3f2c2, 0xb5e07a, 0x6bb58a], driftX: -4, driftY: 5 },
    dust: 0x9dbba4,
  },
  overflow: {
    terrain: overflowTerrain,
    fixtures: overflowFixtures,
    vista: overflowVista,
    water: { deep: 0x0e1248, shallow: 0x3448b0, foam: 0xf0dcff },
    motes: { colours: [0xffd6f5, 0xe58ae0, 0x9a72e0], driftX: 0, driftY: -9 },
    dust: 0xb9a2d8,
  },
};
