import { ticksPerSecond } from '#shared/units';

export function approach(value: number, target: number, step: number): number {
  return value < target ? Math.min(value + step, target) : Math.max(value - step, target);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** Positions are multiples of 1/256 px, so sums are exact and "touching" can be tested with equality. */
export function snap(pixels: number): number {
  return Math.round(pixels * 256) / 256;
}

/** What a rate for each second comes to in one tick. */
export function perTick(rate: number): number {
  return rate / ticksPerSecond;
}

export function ticksIn(seconds: number): number {
  return Math.round(seconds * ticksPerSecond);
}

/** The sine of an angle in whole turns. `Math.sin` differs between engines; arithmetic does not. */
export function sine(turns: number): number {
  const phase = turns - Math.floor(turns + 0.25);
  const angle = 2 * Math.PI * (phase > 0.25 ? 0.5 - phase : phase);
  const square = angle * angle;
  return (
    angle *
    (1 - (square / 6) * (1 - (square / 20) * (1 - (square / 42) * (1 - (square / 72) * (1 - square / 110)))))
  );
}

export function cosine(turns: number): number {
  return sine(turns + 0.25);
}
