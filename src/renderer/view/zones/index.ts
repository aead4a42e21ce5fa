import type { Zone } from '#level/zones';
import { archive } from './archive/look';
import { cistern } from './cistern/look';
import { foundry } from './foundry/look';
import { overflow } from './overflow/look';
import type { ZoneLook } from './zone-look';

export const zoneLooks: Readonly<Record<Zone, ZoneLook>> = { foundry, cistern, archive, overflow };
