export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** The remainder that is never negative. */
export function wrap(value: number, period: number): number {
  return value - Math.floor(value / period) * period;
}
