import type { Bindable } from '#controls/bindings';
import type { PadControl } from '#controls/pad-controls';
import { type Device, padAt, type Seating } from '#controls/seating';
import { type Message, msg, msgIn, t } from '#words';

export const actionNames: Readonly<Record<Bindable, Message>> = {
  left: msgIn('action', 'Left'),
  right: msgIn('action', 'Right'),
  up: msgIn('action', 'Up'),
  down: msgIn('action', 'Down'),
  run: msgIn('action', 'Run'),
  jump: msgIn('action', 'Jump'),
  fire: msgIn('action', 'Fire'),
  block: msgIn('action', 'Block'),
  dodge: msgIn('action', 'Dodge'),
  swap: msgIn('action', 'Draw or holster'),
  push: msgIn('action', 'Push an echo'),
  pop: msgIn('action', 'Pop an echo'),
  call: msgIn('action', 'Call an echo'),
  survey: msgIn('action', 'Survey'),
  retry: msgIn('action', 'Retry'),
  pause: msgIn('action', 'Pause'),
  inspector: msgIn('action', 'Inspector'),
};

/** With Always run on, the run control walks. */
export function actionNamesFor(alwaysRun: boolean): typeof actionNames {
  return alwaysRun ? { ...actionNames, run: msgIn('action', 'Walk') } : actionNames;
}

/** By place, since nothing is known of the labels on a pad that needs setting up. */
export const setupRequests: Readonly<Record<PadControl, Message>> = {
  south: msg('Press the bottom face button'),
  east: msg('Press the right face button'),
  west: msg('Press the left face button'),
  north: msg('Press the top face button'),
  leftBumper: msg('Press the left shoulder button'),
  rightBumper: msg('Press the right shoulder button'),
  leftTrigger: msg('Pull the left trigger all the way'),
  rightTrigger: msg('Pull the right trigger all the way'),
  select: msg('Press Select'),
  start: msg('Press Start'),
  leftStickPress: msg('Click the left stick'),
  rightStickPress: msg('Click the right stick'),
  dpadUp: msg('Press up on the D-pad'),
  dpadDown: msg('Press down on the D-pad'),
  dpadLeft: msg('Press left on the D-pad'),
  dpadRight: msg('Press right on the D-pad'),
  leftStickLeft: msg('Push the left stick left'),
  leftStickRight: msg('Push the left stick right'),
  leftStickUp: msg('Push the left stick up'),
  leftStickDown: msg('Push the left stick down'),
  rightStickLeft: msg('Push the right stick left'),
  rightStickRight: msg('Push the right stick right'),
  rightStickUp: msg('Push the right stick up'),
  rightStickDown: msg('Push the right stick down'),
};

/** A pad's number comes first, where it tells two of one model apart even if the name is cut short. */
export function deviceName(seating: Seating, device: Device): string {
  if (device === 'shared-keyboard') return t('Shared keyboard');
  return device === 'keyboard' ? t('Keyboard and mouse') : `${device + 1}: ${padAt(seating, device)?.name}`;
}
