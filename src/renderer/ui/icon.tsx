import type { JSX } from 'preact';
import { type Bitmap, PixelArt } from './pixel-art';

const right = ['x   ', 'xx  ', 'xxx ', 'xxxx', 'xxx ', 'xx  ', 'x   '];
const down = ['xxxxxxx', ' xxxxx ', '  xxx  ', '   x   '];

// biome-ignore format: one row of pixels to a line.
const icons = {
  right,
  left: right.map((row) => [...row].reverse().join('')),
  down,
  up: down.toReversed(),
  pause: Array<string>(7).fill('xx  xx'),
  tick: [
    '       x',
    '      xx',
    'x    xx ',
    'xx  xx  ',
    ' xxxx   ',
    '  xx    ',
  ],
  corner: [
    'oooooooo',
    'ohhhhbbo',
    'ohbbbddo',
    'ohbwbooo',
    'ohbbdo  ',
    'obdooo  ',
    'obdo    ',
    'oooo    ',
  ],
  heart: [
    ' ooo   ooo ',
    'opprooorrro',
    'opwrrrrrrro',
    'orrrrrrrrmo',
    'orrrrrrrrmo',
    ' orrrrrrmo ',
    '  orrrrmo  ',
    '   orrmo   ',
    '    omo    ',
    '     o     ',
  ],
  lostHeart: [
    '           ',
    ' uuu   uuu ',
    ' u  uuu  u ',
    ' u       u ',
    ' u       u ',
    '  u     u  ',
    '   u   u   ',
    '    u u    ',
    '     u     ',
    '           ',
  ],
  cog: [
    '    hhh    ',
    ' hh hhh hg ',
    ' hhhhhhhgg ',
    '  hhgggbb  ',
    'hhhg   bbbb',
    'hhgg   bbbu',
    'gggb   gbuu',
    '  gbbggbu  ',
    ' gbbbbbbuu ',
    ' bu bbu uu ',
    '    uuu    ',
  ],
  star: [
    '     h     ',
    '    hhg    ',
    '    hhg    ',
    'hhhhhhggggb',
    ' hhhhhgggb ',
    '  hhhgggb  ',
    '   hgggb   ',
    '  hgggggb  ',
    '  hgb bgb  ',
    ' hb     bb ',
  ],
  echo: [
    'xxxxxxx',
    'xxxxxxx',
    '       ',
    'xxxxxxx',
    'xxxxxxx',
    '       ',
    'xxxxxxx',
    'xxxxxxx',
  ],
  key: [
    ' oooo        ',
    'ohhhhooooooo ',
    'ohoohhhhhhhho',
    'oboobddbdbbdo',
    'obbbdoobobdo ',
    ' oooo  o oo  ',
  ],
  lock: [
    '  ooooo  ',
    ' ossssso ',
    ' osoooso ',
    'oosooosoo',
    'ohhhhhhbo',
    'obbbobbdo',
    'obbbobbdo',
    'obddddddo',
    'ooooooooo',
  ],
  clock: [
    '  xxxxx  ',
    ' x     x ',
    'x   x   x',
    'x   x   x',
    'x   xxx x',
    'x       x',
    'x       x',
    ' x     x ',
    '  xxxxx  ',
  ],
  skull: [
    ' xxxxxxx ',
    'xxxxxxxxx',
    'xxxxxxxxx',
    'x  xxx  x',
    'x  xxx  x',
    'xxxx xxxx',
    ' xxxxxxx ',
    '  x x x  ',
    '  x x x  ',
  ],
  shield: [
    'xxxxxxx',
    'xxxx  x',
    'xxxx  x',
    'xxxx  x',
    ' xxx x ',
    '  xxx  ',
    '   x   ',
  ],
  bolt: [
    '   xxx ',
    '  xxx  ',
    ' xxx   ',
    ' xxxxx ',
    '   xx  ',
    '  xx   ',
    '  x    ',
  ],
  flame: [
    '   x   ',
    '  xx   ',
    '  xxx x',
    'x xxxxx',
    'xxx xxx',
    'xx   xx',
    ' xx xx ',
  ],
  blade: [
    '     xx',
    '    xxx',
    'x  xxx ',
    ' xxxx  ',
    ' xxx   ',
    ' xxx   ',
    'x   x  ',
  ],
  scope: [
    'xxx xxx',
    'x     x',
    'x xxx x',
    '  xxx  ',
    'x xxx x',
    'x     x',
    'xxx xxx',
  ],
  warning: [
    '    h    ',
    '   hhh   ',
    '   hoh   ',
    '  hhohh  ',
    '  hhohh  ',
    ' hhhhhhh ',
    ' hhhohhh ',
    'hhhhhhhhh',
  ],
} satisfies Record<string, Bitmap>;

export type IconName = keyof typeof icons;

interface IconProps {
  readonly name: IconName;
  /** Draws an empty socket in the icon's shape, for something not had. */
  readonly hollow?: boolean;
  readonly scale?: number;
  /** For an icon that says what no words beside it do. */
  readonly label?: string;
}

export function Icon({ name, hollow = false, scale, label }: IconProps): JSX.Element {
  return (
    <PixelArt
      bitmap={icons[name]}
      scale={scale}
      label={label}
      class={`icon-${name}${hollow ? ' hollow' : ''}`}
    />
  );
}
