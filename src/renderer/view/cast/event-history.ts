import type { EventType } from '#game/events';
import type { World } from '#game/world/world';
import { flashGapTicks } from '../effects/flash';

const flashTicks = 6;
const flashing: readonly EventType[] = ['enemyHit', 'hurt', 'guardBreak', 'echoPop', 'echoRelay', 'respawn'];

type RecordedType = EventType | 'flash';

/** When each event last happened to each entity. It drives small animations for which the rules keep no state. */
export class EventHistory {
  private readonly ticks = new Map<RecordedType, Map<number, number>>();
  private now = 0;

  step(world: World): void {
    this.now = world.tick;
    for (const { type, source } of world.events) {
      // Every shot has a new id, so recording these would grow the map without limit.
      if (type === 'shotBurst') continue;
      this.record(type, source);
      if (flashing.includes(type) && this.since('flash', source) >= flashGapTicks)
        this.record('flash', source);
    }
  }

  /** In ticks, or infinity if it has not happened. */
  since(type: RecordedType, id: number): number {
    return this.now - (this.ticks.get(type)?.get(id) ?? Number.NEGATIVE_INFINITY);
  }

  /** The strength of an entity's white flash: from 1 down to 0 after a hit, a pop or a respawn. */
  flashOf(id: number): number {
    return Math.max(0, 1 - (this.since('flash', id) / flashTicks) ** 2);
  }

  private record(type: RecordedType, id: number): void {
    this.ticks.set(type, (this.ticks.get(type) ?? new Map()).set(id, this.now));
  }
}
