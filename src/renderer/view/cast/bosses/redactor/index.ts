import type { EnemyFigure } from '../../enemies/figure';
import { redactorFigure } from './figure';
import { drawChains, drawMarks } from './marks';

export const redactor: EnemyFigure = { ...redactorFigure, behind: drawChains, inFront: drawMarks };
