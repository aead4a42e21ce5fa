export { lerp } from '#game/maths';

/** The remainder that is never negative. */
export function wrap(value: number, period: number): number {
  return value - Math.floor(value / period) * period;
}
