import type { Zone } from '#level/zones';
import type { Score } from '../score';
import { archive } from './archive';
import { boss } from './boss';
import { cistern } from './cistern';
import { ending } from './ending';
import { foundry } from './foundry';
import { hub } from './hub';
import { overflow } from './overflow';
import { theReturn } from './return';
import { title } from './title';

/** The one place where a zone's music is registered. A zone that is missing here does not compile. */
const zoneScores: Readonly<Record<Zone, Score>> = { foundry, cistern, archive, overflow };

export const scores = { ...zoneScores, title, hub, boss, return: theReturn, ending } as const;
