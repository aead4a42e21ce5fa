import type { InputEvent } from './input-event';
import { directions, menuActionOf } from './menu-controls';
import type { Source } from './source';

const firstRepeatMs = 380;
const nextRepeatMs = 90;

/** Turns presses into menu events. A direction repeats while it is held, if it was pressed in the menu. */
export class MenuNavigation {
  private repeat: { source: Source; control: string; event: InputEvent; dueAt: number } | undefined;

  poll(sources: readonly Source[], now: number): InputEvent[] {
    const events: InputEvent[] = [];
    for (const source of sources) {
      for (const control of source.deliberate.pressed) {
        const action = menuActionOf(source, control);
        if (!action) continue;
        const event = { type: 'menu', action, device: source.device } as const;
        events.push(event);
        const repeats = directions.some((direction) => direction === action);
        this.repeat = repeats ? { source, control, event, dueAt: now + firstRepeatMs } : undefined;
      }
    }
    const { repeat } = this;
    if (!repeat || !sources.includes(repeat.source) || !repeat.source.deliberate.down.has(repeat.control)) {
      this.stop();
    } else if (now >= repeat.dueAt) {
      repeat.dueAt = now + nextRepeatMs;
      events.push(repeat.event);
    }
    return events;
  }

  stop(): void {
    this.repeat = undefined;
  }
}
