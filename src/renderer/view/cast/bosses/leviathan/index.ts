import type { EnemyFigure } from '../../enemies/figure';
import { drawSerpentBody, drawSerpentTelegraphs } from './body';
import { leviathanFigure } from './figure';

export const leviathan: EnemyFigure = {
  ...leviathanFigure,
  behind: drawSerpentBody,
  inFront: drawSerpentTelegraphs,
};
