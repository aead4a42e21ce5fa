/** What the picture draws things as. The map and its legend share these, so the two cannot disagree. */
import type { Point, Rectangle } from '#level/level';
import type { Canvas, Shape } from './canvas';

export const colours = {
  page: 0x0b0a10,
  ink: 0xf2eee6,
  faint: 0x9993a8,
  echo: 0x4fd8ff,
  blind: 0xffd23f,
  death: 0xff4d5e,
  need: 0xff8af0,
  use: 0x6ee787,
  water: 0x2f6fd0,
  spikes: 0xd9d4e3,
  deadly: 0xff5a2a,
} as const;

/** A symbol of a fixed size, drawn around a point. Some have a number or a letter in them. */
export interface MapSymbol {
  readonly name: string;
  draw(canvas: Canvas, at: Point, label?: string): void;
}

/** Each takes a radius. */
const shapes = {
  disc: (radius) => (x, y) => Math.hypot(x, y) - radius,
  ring: (radius) => (x, y) => Math.abs(Math.hypot(x, y) - radius + 1.25) - 1.25,
  square: (radius) => (x, y) => Math.max(Math.abs(x), Math.abs(y)) - radius,
  diamond: (radius) => (x, y) => (Math.abs(x) + Math.abs(y) - radius) * Math.SQRT1_2,
  triangle: (radius) => (x, y) => Math.max(y - radius * 0.8, (2 * Math.abs(x) - y - radius) / Math.sqrt(5)),
  plus: (radius) => (x, y) =>
    Math.max(Math.min(Math.abs(x), Math.abs(y)) - radius / 3, Math.max(Math.abs(x), Math.abs(y)) - radius),
  cross: (radius) => (x, y) =>
    Math.max(Math.abs(Math.abs(x) - Math.abs(y)) * Math.SQRT1_2 - radius / 5, Math.hypot(x, y) - radius),
} satisfies Record<string, (radius: number) => Shape>;

export interface Marker extends MapSymbol {
  readonly colour: number;
}

/** A dark rim keeps it readable over anything. */
function marker(
  name: string,
  shapeName: keyof typeof shapes,
  radius: number,
  colour: number,
  letter = '',
): Marker {
  const shape = shapes[shapeName](radius);
  return {
    name,
    colour,
    draw(canvas, at, label = letter) {
      canvas.shape(at, radius + 3, (x, y) => shape(x, y) - 1.5, colours.page);
      canvas.shape(at, radius, shape, colour);
      canvas.centredText(label, at, label.length > 2 ? 1 : 2, colours.page);
    },
  };
}

export const markers = {
  spawn: marker('Start', 'square', 10, colours.ink, 'S'),
  exit: marker('Exit', 'square', 10, colours.use, 'X'),
  checkpoint: marker('Checkpoint', 'plus', 6, colours.use),
  switch: marker('Switch', 'square', 4.5, colours.use),
  key: marker('Key', 'diamond', 7, colours.use),
  pickup: marker('Pickup', 'ring', 7, colours.use),
  cog: marker('Cog', 'ring', 5, 0xf3d27a),
  spring: marker('Spring', 'triangle', 5, colours.use),
  enemy: marker('Enemy', 'triangle', 6.5, 0xff8a4c),
  push: marker('Push', 'disc', 13, colours.echo, '1'),
  blindPush: marker('Blind push', 'square', 12, colours.blind, '2'),
  pop: marker('Pop', 'ring', 10, colours.echo),
  call: marker('Call', 'diamond', 10, colours.echo),
  unseen: marker('Out of sight', 'ring', 15, colours.blind),
  need: marker('Needs a verb', 'diamond', 14, colours.need, '!'),
  stuck: marker('Stuck here', 'diamond', 14, colours.need, '?'),
  explored: marker('Searched', 'disc', 1.5, colours.need),
  death: marker('Death by a slip', 'cross', 4.5, colours.death),
  worst: marker('Worst places', 'disc', 13, colours.death, 'A'),
} as const;

/** A symbol for an object that fills a rectangle. */
export interface AreaSymbol extends MapSymbol {
  fill(canvas: Canvas, box: Rectangle): void;
}

/** `width` and `height` are those of its sample in the legend. */
export function area(name: string, colour: number, opacity: number, width = 20, height = 14): AreaSymbol {
  const fill = (canvas: Canvas, box: Rectangle): void => {
    canvas.fill(box, colour, opacity);
    canvas.outline(box, colour, 0.7);
  };
  return {
    name,
    fill,
    draw: (canvas, { x, y }) => fill(canvas, { left: x - width / 2, top: y - height / 2, width, height }),
  };
}

const saw: AreaSymbol = {
  name: 'Saw',
  fill(canvas, { left, top, width, height }) {
    const radius = Math.min(width, height) / 2;
    const blade: Shape = (x, y) =>
      Math.hypot(x, y) - radius * (0.88 + 0.12 * Math.cos(10 * Math.atan2(y, x)));
    canvas.shape({ x: left + width / 2, y: top + height / 2 }, radius, blade, colours.deadly);
  },
  draw: (canvas, { x, y }) => saw.fill(canvas, { left: x - 10, top: y - 10, width: 20, height: 20 }),
};

/** All that a flood or a surge covers at one time or another. */
export const reaches = {
  flood: area("Flood's rise or fall", 0x6fa8ff, 0.12),
  surge: area("Surge's way", colours.deadly, 0.1),
} as const;

/** By the type of object. */
export const areas: Readonly<Record<string, AreaSymbol>> = {
  door: area('Door', colours.use, 0.55, 7, 20),
  platform: area('Platform', 0xc8b6ff, 1, 22, 4),
  crumble: area('Crumbling ledge', 0xc9a27a, 0.35, 22, 6),
  cracked: area('Cracked floor', 0xc9a27a, 0.8),
  crate: area('Crate', 0xc98a4b, 0.55, 16, 16),
  crusher: area('Crusher', 0xff8a4c, 0.45),
  laser: area('Laser', 0xff8a4c, 1, 3, 20),
  current: area('Current', 0x7f9cf5, 0.12),
  nullfield: area('Null field', 0xf6f4fa, 0.16),
  jammer: area('Jammer', 0xb5c230, 0.1),
  scope: area('Scope', 0xffc98a, 0.1),
  relay: area('Relay', 0x4cf08c, 0.14),
  flood: area('Flood', colours.water, 0.5),
  surge: area('Surge', colours.deadly, 0.7),
  saw,
  trigger: area('Trigger', 0xf3d27a, 0.2, 7, 20),
  camera: area('Camera area', 0x5d5870, 0),
  puzzle: area('Puzzle with hints', 0x3f8f4c, 0),
};

export interface LineSymbol extends MapSymbol {
  trace(canvas: Canvas, points: readonly Point[]): void;
}

function line(name: string, width: number, colour: number, dash?: number): LineSymbol {
  const trace = (canvas: Canvas, points: readonly Point[]): void => canvas.line(points, width, colour, dash);
  return {
    name,
    trace,
    draw: (canvas, { x, y }) =>
      trace(
        canvas,
        [-12, 12].map((dx) => ({ x: x + dx, y })),
      ),
  };
}

export const lines = {
  route: line('Route', 2, colours.ink),
  echoed: line('Route with an echo banked', 2, colours.echo),
  called: line('Called echo', 4, colours.echo),
  leap: line('From a pop or call to its echo', 1.2, colours.echo, 5),
  track: line('Track', 1, 0x8576b8, 3),
  sight: line('From a push to what it is for', 1.6, colours.blind, 5),
} as const;

export const cameraView = area('In view at a blind push', colours.blind, 0.04);
