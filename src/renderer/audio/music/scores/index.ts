import type { Zone } from '#level/zones';
import type { Score } from '../score';
import { boss } from './boss';
import { cistern } from './cistern';
import { ending } from './ending';
import { foundry } from './foundry';
import { overflow } from './overflow';
import { title } from './title';

/** The one place where a zone's music is registered. A zone that is missing here does not compile. */
const zoneScores: Readonly<Record<Zone, Score>> = { foundry, cistern, archive: cistern, overflow };

export const scores = { ...zoneScores, title, boss, ending } as const;
