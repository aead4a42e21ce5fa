import type { PadControl, PadFamily } from '#controls/pad-controls';
import type { Bitmap } from '#ui';
import { type Message, msg, msgIn, verbatim } from '#words';
import { block, lettering, marks, shapes, stamp } from './shapes';

export interface Picture {
  readonly name: Message;
  readonly bitmap: Bitmap;
  /** The colour that the maker gave its mark. */
  readonly tint?: 'green' | 'red' | 'blue' | 'yellow' | 'pink';
}

function round(name: Message, mark: Bitmap, tint?: Picture['tint']): Picture {
  return { name, bitmap: stamp(shapes.round, mark), tint };
}

function lettered(shape: keyof typeof shapes, name: string): Picture {
  return { name: verbatim(name), bitmap: stamp(shapes[shape], lettering(name)) };
}

const ways = { Up: [0, -1], Down: [0, 1], Left: [-1, 0], Right: [1, 0] } as const;

type Way = keyof typeof ways;

function dpad(name: Message, way: Way): Picture {
  const [x, y] = ways[way];
  return {
    name,
    bitmap: stamp(shapes.dpad, block(x ? 5 : 3, y ? 5 : 3), x * 3, y * 3),
  };
}

function stick(name: Message, side: 'Left' | 'Right', way: Way): Picture {
  const knob = stamp(shapes.round, lettering(side.charAt(0)));
  return {
    name,
    bitmap: stamp(knob, marks[way], ways[way][0] ? 8 : 9),
  };
}

const directions = {
  dpadUp: dpad(msg('D-pad up'), 'Up'),
  dpadDown: dpad(msg('D-pad down'), 'Down'),
  dpadLeft: dpad(msg('D-pad left'), 'Left'),
  dpadRight: dpad(msg('D-pad right'), 'Right'),
  leftStickUp: stick(msg('Left stick up'), 'Left', 'Up'),
  leftStickDown: stick(msg('Left stick down'), 'Left', 'Down'),
  leftStickLeft: stick(msg('Left stick left'), 'Left', 'Left'),
  leftStickRight: stick(msg('Left stick right'), 'Left', 'Right'),
  rightStickUp: stick(msg('Right stick up'), 'Right', 'Up'),
  rightStickDown: stick(msg('Right stick down'), 'Right', 'Down'),
  rightStickLeft: stick(msg('Right stick left'), 'Right', 'Left'),
  rightStickRight: stick(msg('Right stick right'), 'Right', 'Right'),
};

export const padGlyphs: Readonly<Record<PadFamily, Readonly<Record<PadControl, Picture>>>> = {
  xbox: {
    ...directions,
    south: round(verbatim('A'), marks.A, 'green'),
    east: round(verbatim('B'), marks.B, 'red'),
    west: round(verbatim('X'), marks.X, 'blue'),
    north: round(verbatim('Y'), marks.Y, 'yellow'),
    leftBumper: lettered('bumper', 'LB'),
    rightBumper: lettered('bumper', 'RB'),
    leftTrigger: lettered('trigger', 'LT'),
    rightTrigger: lettered('trigger', 'RT'),
    select: round(msgIn('pad button', 'View'), marks.view),
    start: round(msgIn('pad button', 'Menu'), marks.menu),
    leftStickPress: lettered('round', 'LS'),
    rightStickPress: lettered('round', 'RS'),
  },
  playstation: {
    ...directions,
    south: round(msgIn('pad button', 'Cross'), marks.X, 'blue'),
    east: round(msgIn('pad button', 'Circle'), marks.circle, 'red'),
    west: round(msgIn('pad button', 'Square'), marks.square, 'pink'),
    north: round(msgIn('pad button', 'Triangle'), marks.triangle, 'green'),
    leftBumper: lettered('bumper', 'L1'),
    rightBumper: lettered('bumper', 'R1'),
    leftTrigger: lettered('trigger', 'L2'),
    rightTrigger: lettered('trigger', 'R2'),
    select: round(msgIn('pad button', 'Share'), marks.share),
    start: round(msgIn('pad button', 'Options'), marks.menu),
    leftStickPress: lettered('round', 'L3'),
    rightStickPress: lettered('round', 'R3'),
  },
  nintendo: {
    ...directions,
    south: round(verbatim('B'), marks.B),
    east: round(verbatim('A'), marks.A),
    west: round(verbatim('Y'), marks.Y),
    north: round(verbatim('X'), marks.X),
    leftBumper: lettered('bumper', 'L'),
    rightBumper: lettered('bumper', 'R'),
    leftTrigger: lettered('trigger', 'ZL'),
    rightTrigger: lettered('trigger', 'ZR'),
    select: round(msgIn('pad button', 'Minus'), marks.minus),
    start: round(msgIn('pad button', 'Plus'), marks.plus),
    leftStickPress: lettered('round', 'LS'),
    rightStickPress: lettered('round', 'RS'),
  },
};
