/** The controls that work menus. They cannot be rebound, so that no set of bindings locks a player out. */
import type { Bindings } from '#controls/bindings';
import type { ConfirmButton } from '#controls/pad-controls';
import type { MenuAction } from './input-event';

export type MenuControls = Readonly<Record<MenuAction, readonly string[]>>;

interface MenuDevice {
  readonly menuControls: MenuControls;
  readonly bindings: Bindings<string>;
}

export const keyMenuControls: MenuControls = {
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

export const padMenuControls: Readonly<Record<ConfirmButton, MenuControls>> = {
  south: buttons,
  east: { ...buttons, confirm: ['east'], back: ['south'] },
};

export const directions = ['up', 'down', 'left', 'right'] as const;

/** What a control does in menus. The keys that a player walks with also move the selection. */
export function menuActionOf(
  { menuControls, bindings }: MenuDevice,
  control: string,
): MenuAction | undefined {
  const fixed = (action: MenuAction): boolean => menuControls[action].includes(control);
  return (
    ([...directions, 'confirm', 'back'] as const).find(fixed) ??
    directions.find((direction) => bindings[direction].includes(control) && !control.startsWith('Mouse')) ??
    (['previousTab', 'nextTab'] as const).find(fixed)
  );
}

/** The control to show for a menu action. A key that is walked with no longer turns a tab. */
export function menuControlFor(device: MenuDevice, action: MenuAction): string | undefined {
  return device.menuControls[action].find((control) => menuActionOf(device, control) === action);
}
