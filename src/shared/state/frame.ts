import type { AnyState } from './state-node';

/** One entry of the stack: a path of active states, and how long each has been active. */
export class Frame {
  /** Counts the ticks that this frame spends on top. One clock for all levels makes a tick one addition. */
  clock = 0;
  /** For each level of the path, what the clock read when that state's count of ticks began. */
  private readonly startedAt: number[];

  /** `leaf` is the innermost state of the path. Its ancestors are the rest. */
  constructor(
    public leaf: AnyState,
    levels: number,
  ) {
    this.startedAt = Array.from({ length: levels }, () => 0);
  }

  ticksAt(level: number): number {
    return this.clock - (this.startedAt[level] as number);
  }

  setTicks(level: number, ticks: number): void {
    this.startedAt[level] = this.clock - ticks;
  }
}
