import type { EnemyFigure } from '../../enemies/figure';
import { drawCopies, drawStack } from './copies';
import { recursorFigure } from './figure';

export const recursor: EnemyFigure = { ...recursorFigure, behind: drawCopies, inFront: drawStack };
