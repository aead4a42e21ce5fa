import type { PadControl, PadFamily } from '#controls/pad-controls';
import type { Bitmap } from '#ui';
import { block, lettering, marks, shapes, stamp } from './shapes';

export interface Picture {
  readonly name: string;
  readonly bitmap: Bitmap;
  /** The colour that the maker gave its mark. */
  readonly tint?: 'green' | 'red' | 'blue' | 'yellow' | 'pink';
}

function round(name: string, mark: Bitmap, tint?: Picture['tint']): Picture {
  return { name, bitmap: stamp(shapes.round, mark), tint };
}

function lettered(shape: keyof typeof shapes, name: string): Picture {
  return { name, bitmap: stamp(shapes[shape], lettering(name)) };
}

const ways = { Up: [0, -1], Down: [0, 1], Left: [-1, 0], Right: [1, 0] } as const;

type Way = keyof typeof ways;

function dpad(way: Way): Picture {
  const [x, y] = ways[way];
  return {
    name: `D-pad ${way.toLowerCase()}`,
    bitmap: stamp(shapes.dpad, block(x ? 5 : 3, y ? 5 : 3), x * 3, y * 3),
  };
}

function stick(side: 'Left' | 'Right', way: Way): Picture {
  const knob = stamp(shapes.round, lettering(side.charAt(0)));
  return {
    name: `${side} stick ${way.toLowerCase()}`,
    bitmap: stamp(knob, marks[way], ways[way][0] ? 8 : 9),
  };
}

const directions = {
  dpadUp: dpad('Up'),
  dpadDown: dpad('Down'),
  dpadLeft: dpad('Left'),
  dpadRight: dpad('Right'),
  leftStickUp: stick('Left', 'Up'),
  leftStickDown: stick('Left', 'Down'),
  leftStickLeft: stick('Left', 'Left'),
  leftStickRight: stick('Left', 'Right'),
  rightStickUp: stick('Right', 'Up'),
  rightStickDown: stick('Right', 'Down'),
  rightStickLeft: stick('Right', 'Left'),
  rightStickRight: stick('Right', 'Right'),
};

export const padGlyphs: Readonly<Record<PadFamily, Readonly<Record<PadControl, Picture>>>> = {
  xbox: {
    ...directions,
    south: round('A', marks.A, 'green'),
    east: round('B', marks.B, 'red'),
    west: round('X', marks.X, 'blue'),
    north: round('Y', marks.Y, 'yellow'),
    leftBumper: lettered('bumper', 'LB'),
    rightBumper: lettered('bumper', 'RB'),
    leftTrigger: lettered('trigger', 'LT'),
    rightTrigger: lettered('trigger', 'RT'),
    select: round('View', marks.view),
    start: round('Menu', marks.menu),
    leftStickPress: lettered('round', 'LS'),
    rightStickPress: lettered('round', 'RS'),
  },
  playstation: {
    ...directions,
    south: round('Cross', marks.X, 'blue'),
    east: round('Circle', marks.circle, 'red'),
    west: round('Square', marks.square, 'pink'),
    north: round('Triangle', marks.triangle, 'green'),
    leftBumper: lettered('bumper', 'L1'),
    rightBumper: lettered('bumper', 'R1'),
    leftTrigger: lettered('trigger', 'L2'),
    rightTrigger: lettered('trigger', 'R2'),
    select: round('Share', marks.share),
    start: round('Options', marks.menu),
    leftStickPress: lettered('round', 'L3'),
    rightStickPress: lettered('round', 'R3'),
  },
  nintendo: {
    ...directions,
    south: round('B', marks.B),
    east: round('A', marks.A),
    west: round('Y', marks.Y),
    north: round('X', marks.X),
    leftBumper: lettered('bumper', 'L'),
    rightBumper: lettered('bumper', 'R'),
    leftTrigger: lettered('trigger', 'ZL'),
    rightTrigger: lettered('trigger', 'ZR'),
    select: round('Minus', marks.minus),
    start: round('Plus', marks.plus),
    leftStickPress: lettered('round', 'LS'),
    rightStickPress: lettered('round', 'RS'),
  },
};
