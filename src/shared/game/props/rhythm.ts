import { ticksIn } from '../maths';

/** In seconds: the cycle lasts `period`, and is `offset` in when the level starts. */
export interface Rhythm {
  readonly period: number;
  readonly offset: number;
}

export function periodOf({ period }: Rhythm): number {
  return Math.max(1, ticksIn(period));
}

/** How many ticks into its cycle a prop is. It follows from the clock alone, so the prop can sleep. */
export function beatOf(rhythm: Rhythm, clock: number): number {
  const period = periodOf(rhythm);
  return (((clock + ticksIn(rhythm.offset)) % period) + period) % period;
}
