import { clamp } from '#game/maths';
import { pictureHeight } from '#shared/units';
import { Brush, clear } from '../art/brush';
import { mix, spread } from '../art/colour';
import type { Tones } from '../art/forms';
import { band, type Dice } from '../art/noise';
import type { Colour } from '../art/pixels';
import type { Area, SceneryPainter, Sheet } from '../painter';
import { Cover } from './cover';

/** Something that moves within a layer. It is drawn with its own place in the layer at `x`, `y`, and can be seen only `within` some areas. */
export interface Mover {
  readonly x: number;
  readonly y: number;
  /** Light is in front of its layer too, and is the first thing to go on a slow machine. */
  readonly plane: 'behind' | 'front' | 'light';
  draw(painter: SceneryPainter, x: number, y: number, seconds: number, within: readonly Area[]): void;
}

export interface Distance {
  /** How far the layer moves for each pixel that the camera does. */
  readonly parallax: number;
  /** After this it repeats. */
  readonly width: number;
  /** How much taller than the picture it is. It slides by this much from a level's top to its bottom. */
  readonly rise: number;
}

export const distances = {
  far: { parallax: 0.1, width: 896, rise: 40 },
  middle: { parallax: 0.24, width: 1152, rise: 96 },
  near: { parallax: 0.46, width: 1344, rise: 168 },
} as const satisfies Record<string, Distance>;

export interface Layer extends Distance {
  readonly sheet: Sheet;
  readonly movers: readonly Mover[];
  /** What it hides of the layers behind it. */
  readonly cover: Cover;
}

/** All that lies behind a level. */
export interface Vista {
  /** Fills the picture, and never moves. */
  readonly sky: Sheet;
  /** Far to near. */
  readonly layers: readonly Layer[];
}

/** A layer while it is being painted. */
export interface Draft {
  readonly brush: Brush;
  readonly tones: Tones;
  readonly dice: Dice;
  readonly movers: Mover[];
}

/** The air that a layer is seen through. */
export interface Air {
  readonly dark: Colour;
  readonly light: Colour;
  /** The light that catches the edges of things. */
  readonly rim: Colour;
  /** What the layer fades into at its top and at its foot, and by how much. */
  readonly above: readonly [Colour, number];
  readonly below: readonly [Colour, number];
}

const hazeBands = 8;

export function paintLayer(distance: Distance, air: Air, dice: Dice, paint: (draft: Draft) => void): Layer {
  const brush = new Brush(0, 0, distance.width, pictureHeight + distance.rise, true);
  const movers: Mover[] = [];
  paint({ brush, tones: spread([air.dark, air.light], 5), dice, movers });
  catchLight(brush, air.rim);
  for (let y = 0; y < brush.height; y++) {
    const height = y / brush.height;
    const [colour, most] = height < 0.42 ? air.above : air.below;
    const thickness = clamp(Math.abs(height - 0.42) / 0.45, 0, 1) ** 1.3 * hazeBands;
    brush.box(0, y, brush.width, 1, (x, _y, under) =>
      under === clear ? clear : mix(under, colour, (band(thickness, x, y) / hazeBands) * most),
    );
  }
  return { ...distance, sheet: brush.toSheet(), cover: new Cover(brush), movers };
}

function catchLight(brush: Brush, rim: Colour): void {
  brush.wash((x, y, under) => {
    if (under === clear || y === 0) return under;
    const isEdge = brush.at(x - 1, y) === clear || brush.at(x, y - 1) === clear;
    // A thin line would be all edge, and would fade into the sky.
    return isEdge && brush.at(x + 2, y + 2) !== clear ? mix(under, rim, 0.6) : under;
  });
}

/** Visits `count` places spread loosely across a layer, and says which turn it is, from a random start. */
export function across(
  { brush, dice }: Draft,
  count: number,
  visit: (x: number, turn: number) => void,
): void {
  const start = dice.between(0, brush.width);
  for (let turn = 0; turn < count; turn++) {
    visit(Math.round(start + ((turn + dice.between(-0.2, 0.2)) * brush.width) / count) % brush.width, turn);
  }
}
