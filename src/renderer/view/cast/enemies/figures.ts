import type { EnemyType } from '#game/world/kinds';
import * as all from './all';
import type { EnemyFigure } from './figure';

/** An enemy with no figure does not compile. */
const figures: Readonly<Record<EnemyType, EnemyFigure>> = all;

export function figureOf({ kind }: { readonly kind: string }): EnemyFigure {
  return figures[kind as EnemyType];
}
