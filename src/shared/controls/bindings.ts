import { actions, aids } from '#shared/command';
import type { PadControl } from './pad-controls';

export const bindables = [...actions, ...aids, 'pause', 'inspector'] as const;

export const menuPrompts = ['confirm', 'back', 'previousTab', 'nextTab'] as const;

/**
 * What a text can name in braces, to show its key or button. `run` shows whatever makes the hero run, and `walk`
 * the run control for when it does the opposite.
 */
export const promptables = [...bindables, 'walk', ...menuPrompts] as const;

export type Bindable = (typeof bindables)[number];

/** A pad has fewer buttons than there are actions, and the game can be played to its end without these. */
export const optionalActions: readonly Bindable[] = ['run', 'survey', 'retry', 'inspector'];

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
  push: ['KeyQ', 'KeyU'],
  pop: ['KeyE', 'KeyI'],
  call: ['KeyF', 'KeyO'],
  survey: ['Tab'],
  retry: ['Backspace'],
  pause: ['Escape'],
  inspector: ['F1'],
};

export const defaultPadBindings: Bindings<PadControl> = {
  left: ['leftStickLeft', 'dpadLeft'],
  right: ['leftStickRight', 'dpadRight'],
  up: ['leftStickUp', 'dpadUp'],
  down: ['leftStickDown', 'dpadDown'],
  // The stick's tilt sets the pace.
  run: [],
  jump: ['south'],
  fire: ['west'],
  block: ['rightBumper'],
  dodge: ['east'],
  swap: ['north'],
  push: ['leftBumper'],
  pop: ['leftTrigger'],
  call: ['rightTrigger'],
  survey: ['leftStickPress'],
  retry: ['rightStickPress'],
  pause: ['start'],
  inspector: ['select'],
};
