import type { Brush } from '../art/brush';
import { Dice, hash } from '../art/noise';
import type { Site } from './site';

/** Paints something half seen in the dark of the rock, within `reach` of a point. */
export type Relic = (brush: Brush, x: number, y: number, dice: Dice) => void;

const plot = { width: 150, height: 96 };
const reach = { x: 72, y: 44 };

/** Buries relics here and there, wherever the rock is too deep for light. */
export function bury(brush: Brush, site: Site, relics: readonly Relic[]): void {
  const lastRow = (brush.top + brush.height + reach.y) / plot.height;
  const lastColumn = (brush.left + brush.width + reach.x) / plot.width;
  for (let row = Math.floor((brush.top - reach.y) / plot.height); row < lastRow; row++) {
    for (let column = Math.floor((brush.left - reach.x) / plot.width); column < lastColumn; column++) {
      const dice = new Dice(hash(column, row, site.seed) * 2 ** 30);
      const x = Math.round((column + dice.between(0.25, 0.75)) * plot.width);
      const y = Math.round((row + dice.between(0.15, 0.85)) * plot.height);
      const isDeep = [-40, 0, 40].every((side) => site.exposure(x + side, y) === 0);
      if (isDeep && dice.chance(0.8)) relics[dice.whole(0, relics.length - 1)]?.(brush, x, y, dice);
    }
  }
}
