import { gapBetween } from '../art/areas';
import type { Area } from '../painter';
import { symbolCount } from './props/badge';

/** How many earlier channels are looked at. It keeps a map with thousands quick to open. */
const mostCompared = 10 * symbolCount;

/**
 * Gives each channel, by the area that its objects span, the number of its badge. Once the symbols run out, each
 * takes the one whose other uses are furthest off, so that no two in one picture differ by colour alone.
 */
export function badgeNumbersFor(spans: readonly Area[]): number[] {
  const numbers: number[] = [];
  const uses = new Array<number>(symbolCount).fill(0);
  for (const [index, span] of spans.entries()) {
    const gaps = uses.map(() => Number.POSITIVE_INFINITY);
    for (let earlier = Math.max(0, index - mostCompared); earlier < index; earlier++) {
      const symbol = (numbers[earlier] as number) % symbolCount;
      gaps[symbol] = Math.min(gaps[symbol] as number, gapBetween(span, spans[earlier] as Area));
    }
    const symbol = gaps.indexOf(Math.max(...gaps));
    numbers.push(symbol + symbolCount * (uses[symbol] as number)++);
  }
  return numbers;
}
