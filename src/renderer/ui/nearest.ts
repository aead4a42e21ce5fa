export type Direction = 'left' | 'right' | 'up' | 'down';

interface Box {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** A box turned so that the way of travel runs from `start` to `end`, with `low` to `high` across it. */
function facing(box: Box, direction: Direction): Record<'start' | 'end' | 'low' | 'high', number> {
  const { left, right, top, bottom } = box;
  if (direction === 'down') return { start: top, end: bottom, low: left, high: right };
  if (direction === 'up') return { start: -bottom, end: -top, low: left, high: right };
  if (direction === 'right') return { start: left, end: right, low: top, high: bottom };
  return { start: -right, end: -left, low: top, high: bottom };
}

/** Being out of line only settles ties, so that no row of a menu can be stepped over. */
const weightOfDrift = 0.02;
/** Scaled boxes that touch may overlap by a rounding error. */
const slack = 1;

/**
 * The index of the box that a press in `direction` leads to, or -1. Sideways moves keep to their row.
 * With `wrap`, going off the top or bottom comes in at the other end.
 */
export function nearestToward(from: Box, boxes: readonly Box[], direction: Direction, wrap: boolean): number {
  const origin = facing(from, direction);
  const sideways = direction === 'left' || direction === 'right';
  const candidates = boxes
    .map((box, index) => {
      const { start, low, high } = facing(box, direction);
      const inLine = low < origin.high - slack && high > origin.low + slack;
      const drift = Math.abs(low + high - origin.low - origin.high) / 2;
      return { index, inLine, start, cost: start + drift * weightOfDrift };
    })
    .sort((one, other) => one.cost - other.cost);
  const ahead = candidates.find(({ start, inLine }) => start >= origin.end - slack && (inLine || !sideways));
  const around = wrap && !sideways ? candidates.find(({ start }) => start < origin.start - slack) : undefined;
  return (ahead ?? around)?.index ?? -1;
}
