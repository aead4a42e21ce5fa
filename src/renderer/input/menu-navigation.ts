import type { InputEvent, MenuAction } from './input-event';
import type { Source } from './source';

const firstRepeatMs = 380;
const nextRepeatMs = 90;

type MenuControls = Readonly<Record<MenuAction, readonly string[]>>;

const keys: MenuControls = {
  up: ['ArrowUp'],
  down: ['ArrowDown'],
  left: ['ArrowLeft'],
  right: ['ArrowRight'],
  confirm: ['Enter', 'NumpadEnter', 'Space'],
  back: ['Escape', 'Backspace', 'Mouse3'],
  previousTab: ['KeyQ', 'PageUp'],
  nextTab: ['KeyE', 'PageDown'],
};

const buttons: MenuControls = {
  up: ['dpadUp', 'leftStickUp'],
  down: ['dpadDown', 'leftStickDown'],
  left: ['dpadLeft', 'leftStickLeft'],
  right: ['dpadRight', 'leftStickRight'],
  confirm: ['south'],
  back: ['east'],
  previousTab: ['leftBumper'],
  nextTab: ['rightBumper'],
};

/** These cannot be rebound, so that no set of bindings locks a player out of the menus. */
export const menuControls: Readonly<Record<Source['family'], MenuControls>> = {
  keyboard: keys,
  xbox: buttons,
  playstation: buttons,
  // A still confirms and B still goes back, but they have changed places.
  nintendo: { ...buttons, confirm: ['east'], back: ['south'] },
};

const directions = ['up', 'down', 'left', 'right'] as const;

/** What a control does in menus. The keys that a player walks with also move the selection. */
export function menuActionOf({ family, bindings }: Source, control: string): MenuAction | undefined {
  const fixed = (action: MenuAction): boolean => menuControls[family][action].includes(control);
  return (
    ([...directions, 'confirm', 'back'] as const).find(fixed) ??
    directions.find((direction) => bindings[direction].includes(control) && !control.startsWith('Mouse')) ??
    (['previousTab', 'nextTab'] as const).find(fixed)
  );
}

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
