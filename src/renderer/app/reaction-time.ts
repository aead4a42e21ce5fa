import type { EventType, GameEvent } from '#game/events';

const verbs: readonly EventType[] = ['echoPop', 'echoRelay', 'echoCall'];
const slowest = 0.3;
/** In ticks of the game, which at that speed come to about a second. */
const easingTicks = 30;

/** For the assists that slow time after something: by default, a pop or a call. The rules never know: their ticks only come less often. */
export class ReactionTime {
  private ticksLeft = 0;

  constructor(private readonly causes = verbs) {}

  /** From `slowest` back up to 1, gently at first. */
  get speed(): number {
    return slowest + (1 - slowest) * (1 - this.ticksLeft / easingTicks) ** 2;
  }

  /** Call after every tick. */
  watch(events: readonly GameEvent[]): void {
    if (events.some(({ type }) => this.causes.includes(type))) this.ticksLeft = easingTicks;
    else if (this.ticksLeft > 0) this.ticksLeft--;
  }
}
