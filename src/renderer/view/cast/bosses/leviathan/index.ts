import type { EnemyFigure } from '../../enemies/figure';
import { drawCoils, drawIntent } from './coils';
import { leviathanFigure } from './figure';

export const leviathan: EnemyFigure = { ...leviathanFigure, behind: drawCoils, inFront: drawIntent };
