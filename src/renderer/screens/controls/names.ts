import type { Bindable } from '#controls/bindings';
import type { PadControl } from '#controls/pad-controls';
import { type Device, padAt, type Seating } from '#controls/seating';

export const actionNames: Readonly<Record<Bindable, string>> = {
  left: 'Left',
  right: 'Right',
  up: 'Up',
  down: 'Down',
  run: 'Run',
  jump: 'Jump',
  fire: 'Fire',
  block: 'Block',
  dodge: 'Dodge',
  swap: 'Draw or holster',
  push: 'Push an echo',
  pop: 'Pop an echo',
  call: 'Call an echo',
  survey: 'Survey',
  retry: 'Retry',
  pause: 'Pause',
  inspector: 'Inspector',
};

/** With Always run on, the run control walks. */
export function actionNamesFor(alwaysRun: boolean): typeof actionNames {
  return alwaysRun ? { ...actionNames, run: 'Walk' } : actionNames;
}

/** By place, since nothing is known of the labels on a pad that needs setting up. */
export const setupRequests: Readonly<Record<PadControl, string>> = {
  south: 'Press the bottom face button',
  east: 'Press the right face button',
  west: 'Press the left face button',
  north: 'Press the top face button',
  leftBumper: 'Press the left shoulder button',
  rightBumper: 'Press the right shoulder button',
  leftTrigger: 'Pull the left trigger all the way',
  rightTrigger: 'Pull the right trigger all the way',
  select: 'Press Select',
  start: 'Press Start',
  leftStickPress: 'Click the left stick',
  rightStickPress: 'Click the right stick',
  dpadUp: 'Press up on the D-pad',
  dpadDown: 'Press down on the D-pad',
  dpadLeft: 'Press left on the D-pad',
  dpadRight: 'Press right on the D-pad',
  leftStickLeft: 'Push the left stick left',
  leftStickRight: 'Push the left stick right',
  leftStickUp: 'Push the left stick up',
  leftStickDown: 'Push the left stick down',
  rightStickLeft: 'Push the right stick left',
  rightStickRight: 'Push the right stick right',
  rightStickUp: 'Push the right stick up',
  rightStickDown: 'Push the right stick down',
};

/** A pad's number comes first, where it tells two of one model apart even if the name is cut short. */
export function deviceName(seating: Seating, device: Device): string {
  return device === 'keyboard' ? 'Keyboard and mouse' : `${device + 1}: ${padAt(seating, device)?.name}`;
}
