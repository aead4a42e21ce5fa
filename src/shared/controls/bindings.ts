import { actions } from '#shared/command';
import type { PadControl } from './pad-controls';

export const bindables = [...actions, 'pause', 'inspector'] as const;

export type Bindable = (typeof bindables)[number];

export const slotsPerAction = 2;

/** For each action, the controls that work it: the first is the one that prompts show. */
export type Bindings<Control extends string> = Record<Bindable, Control[]>;

/** Keys go by `KeyboardEvent.code`, which is their position; mouse buttons are `Mouse0` and up. */
export const defaultKeyBindings: Bindings<string> = {
  left: ['KeyA', 'ArrowLeft'],
  right: ['KeyD', 'ArrowRight'],
  up: ['KeyW', 'ArrowUp'],
  down: ['KeyS', 'ArrowDown'],
  run: ['ShiftLeft', 'ShiftRight'],
  jump: ['Space'],
  fire: ['KeyJ', 'Mouse0'],
  block: ['KeyK', 'Mouse2'],
  dodge: ['KeyL'],
  swap: ['KeyR'],
  push: ['KeyQ'],
  pop: ['KeyE'],
  call: ['KeyF', 'KeyO'],
  pause: ['Escape'],
  inspector: ['F1'],
};

export const defaultPadBindings: Bindings<PadControl> = {
  left: ['leftStickLeft', 'dpadLeft'],
  right: ['leftStickRight', 'dpadRight'],
  up: ['leftStickUp', 'dpadUp'],
  down: ['leftStickDown', 'dpadDown'],
  run: ['leftStickPress'],
  jump: ['south'],
  fire: ['west'],
  block: ['rightBumper'],
  dodge: ['east'],
  swap: ['north'],
  push: ['leftBumper'],
  pop: ['leftTrigger'],
  call: ['rightTrigger'],
  pause: ['start'],
  inspector: ['select'],
};
