import type { EnemyFigure } from '../../enemies/figure';
import { forgemasterFigure } from './figure';
import { drawFurnace, drawGaze } from './furnace';

export const forgemaster: EnemyFigure = { ...forgemasterFigure, behind: drawFurnace, inFront: drawGaze };
