import { ticksPerSecond } from '#shared/units';

const tickMilliseconds = 1000 / ticksPerSecond;

/** A frame later than this is a stall, which the game sits out. Anything sooner is caught up with. */
const longestFrameMilliseconds = 100;

/** Turns the display's frames, at whatever rate they come, into the fixed ticks that the rules run on. */
export class TickClock {
  private last: number | undefined;
  /**
   * Time not yet spent, in ticks. Starting halfway keeps a 60 Hz display's frames, whose times jitter,
   * clear of the boundary where one would get no tick and the next two.
   */
  private owed = 0.5;

  /** How far the present lies between the last tick and the next, from 0 to 1. */
  get interpolation(): number {
    return this.owed;
  }

  /** How many ticks to run for a frame shown at `now` milliseconds, at a `speed` of 1 for full. */
  advance(now: number, speed: number): number {
    const elapsed = now - (this.last ?? now);
    this.last = now;
    this.owed += elapsed > longestFrameMilliseconds ? 1 : (elapsed * speed) / tickMilliseconds;
    const ticks = Math.floor(this.owed);
    this.owed -= ticks;
    return ticks;
  }
}
