import type { EventType } from '#game/events';
import type { World } from '#game/world/world';
import { flashGapTicks } from '../effects/flash';

const flashTicks = 6;
const flashing: readonly EventType[] = ['enemyHit', 'hurt', 'guardBreak', 'echoPop', 'respawn'];

type Happening = EventType | 'flash';

/** When each thing last happened to each entity, for the little motions that the rules keep no state for. */
export class EventHistory {
  private readonly ticks = new Map<Happening, Map<number, number>>();
  private now = 0;

  step(world: World): void {
    this.now = world.tick;
    for (const { type, source } of world.events) {
      // Shots never stop coming, so they would fill the memory.
      if (type === 'shotBurst') continue;
      this.note(type, source);
      if (flashing.includes(type) && this.since('flash', source) >= flashGapTicks) this.note('flash', source);
    }
  }

  /** In ticks, or infinity if it has not happened. */
  since(type: Happening, id: number): number {
    return this.now - (this.ticks.get(type)?.get(id) ?? Number.NEGATIVE_INFINITY);
  }

  /** From 1 down to 0 after a blow or a sudden arrival. */
  flashOf(id: number): number {
    return Math.max(0, 1 - (this.since('flash', id) / flashTicks) ** 2);
  }

  private note(type: Happening, id: number): void {
    this.ticks.set(type, (this.ticks.get(type) ?? new Map()).set(id, this.now));
  }
}
