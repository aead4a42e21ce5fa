/** The buttons of the standard gamepad, in the order in which the Gamepad API numbers them. */
export const padButtons = [
  'south',
  'east',
  'west',
  'north',
  'leftBumper',
  'rightBumper',
  'leftTrigger',
  'rightTrigger',
  'select',
  'start',
  'leftStickPress',
  'rightStickPress',
  'dpadUp',
  'dpadDown',
  'dpadLeft',
  'dpadRight',
] as const;

/** The standard gamepad's four axes in order, each as its negative half and then its positive one. */
export const stickDirections = [
  'leftStickLeft',
  'leftStickRight',
  'leftStickUp',
  'leftStickDown',
  'rightStickLeft',
  'rightStickRight',
  'rightStickUp',
  'rightStickDown',
] as const;

export const padControls = [...padButtons, ...stickDirections] as const;

/** Anything on a pad that an action can be bound to, named by its place and not by its label. */
export type PadControl = (typeof padControls)[number];

/** Whose labels a pad's buttons carry. */
export const padFamilies = ['xbox', 'playstation', 'nintendo'] as const;

export type PadFamily = (typeof padFamilies)[number];

export const confirmButtons = ['south', 'east'] as const;

export type ConfirmButton = (typeof confirmButtons)[number];

/** A confirms on Nintendo's pads too, but it is on the right. */
export const usualConfirmButton: Readonly<Record<PadFamily, ConfirmButton>> = {
  xbox: 'south',
  playstation: 'south',
  nintendo: 'east',
};
