/** The way that a platform or a saw goes: out and back along a line, round a circle, or both at once. */
import type { Point } from '#level/level';
import { channel, distance, offset, period } from '#level/object-fields';
import { cosine, length, sine, ticksIn } from '../maths';
import { periodOf, type Rhythm } from './rhythm';

export const pathFields = {
  travelX: distance(0),
  travelY: distance(0),
  radius: distance(0),
  period: period(4),
  offset,
  channel,
};

export interface Path extends Rhythm {
  readonly travel: Point;
  /** It circles clockwise, or anticlockwise if this is negative. */
  readonly radius: number;
}

/** Joins the two properties of a travel into one point. */
export function withTravel<Values extends { travelX: number; travelY: number }>({
  travelX,
  travelY,
  ...rest
}: Values): Omit<Values, 'travelX' | 'travelY'> & { travel: Point } {
  return { travel: { x: travelX, y: travelY }, ...rest };
}

/** How far it goes from its place in the level. */
export function rangeOf({ travel, radius }: Path): number {
  return length(travel.x, travel.y) + Math.abs(radius);
}

/** How many rounds of its cycle it has made, after moving for so many ticks. */
export function turnsAfter(rhythm: Rhythm, ticks: number): number {
  return (ticks + ticksIn(rhythm.offset)) / periodOf(rhythm);
}

export function acrossAt({ travel, radius }: Path, turns: number): number {
  const along = travel.x === 0 ? 0 : (travel.x * (1 - cosine(turns))) / 2;
  return radius === 0 ? along : along + radius * sine(turns);
}

export function downAt({ travel, radius }: Path, turns: number): number {
  if (travel.y === 0 && radius === 0) return 0;
  const along = cosine(turns);
  return (travel.y * (1 - along)) / 2 - Math.abs(radius) * along;
}
