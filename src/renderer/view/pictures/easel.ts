import type { Size } from '#level/level';
import { hash } from '../art/noise';
import { lerp } from '../art/numbers';
import { PixelCanvas, type PixelPaint, transparent } from '../art/pixel-canvas';
import type { Colour } from '../art/pixels';
import { ArtRandom } from '../art/random';
import type { Lamp } from '../terrain/decorations';
import type { Material } from './materials';
import type { Movement, MovingPart } from './movement';
import { type Place, readPairs, readPath } from './path';
import {
  type Finish,
  isMaterial,
  roundTone,
  shadeBox,
  shadeOval,
  shadePolygon,
  shadeRing,
  shadeStroke,
  worn,
} from './shading';

/** No picture's lamp lights farther than this, in pixels. */
export const lampReach = 128;

/** A picture's pixels, and what cannot be baked into them. */
export interface Painting {
  readonly canvas: PixelCanvas;
  readonly parts: MovingPart[];
  readonly lamps: Lamp[];
}

/** One repeat of a pattern. Its easel's origin is the middle of its top edge. */
export interface Repeat extends Size {
  readonly easel: Easel;
  readonly random: ArtRandom;
  readonly column: number;
  readonly row: number;
  readonly isLastRow: boolean;
}

export function paintingOn(canvas: PixelCanvas): Painting {
  return { canvas, parts: [], lamps: [] };
}

/** Paints shaded shapes in a picture's own units, at whatever scale the picture is shown. */
export class Easel {
  constructor(
    readonly painting: Painting,
    private readonly scale = 1,
    private readonly origin: Place = [0, 0],
    private readonly way = 1,
  ) {}

  /** An easel with its origin at a place on this one. A negative `scale` mirrors it. */
  at(x: number, y: number, scale = 1): Easel {
    return new Easel(
      this.painting,
      this.scale * Math.abs(scale),
      this.place(x, y),
      this.way * Math.sign(scale),
    );
  }

  /** Paints something, and its mirror image. Both are lit from the same side. */
  bothSides(paint: (side: Easel) => void): void {
    paint(this.at(0, 0, -1));
    paint(this);
  }

  box(left: number, top: number, width: number, height: number, finish: Finish): void {
    const [fromX, fromY] = this.place(this.way > 0 ? left : left + width, top);
    const [x, y] = [Math.round(fromX), Math.round(fromY)];
    const wide = Math.max(1, Math.round(fromX + width * this.scale) - x);
    const tall = Math.max(1, Math.round(fromY + height * this.scale) - y);
    if (isMaterial(finish)) shadeBox(this.canvas, { left: x, top: y, width: wide, height: tall }, finish);
    else this.canvas.box(x, y, wide, tall, finish);
  }

  oval(x: number, y: number, radiusX: number, radiusY: number, finish: Finish): void {
    const radii = [radiusX * this.scale, radiusY * this.scale] as const;
    if (isMaterial(finish)) shadeOval(this.canvas, this.place(x, y), radii, finish);
    else this.canvas.oval(...this.place(x, y), ...radii, finish);
  }

  disc(x: number, y: number, radius: number, finish: Finish): void {
    this.oval(x, y, radius, radius, finish);
  }

  ring(x: number, y: number, radius: number, thickness: number, finish: Finish): void {
    const [outer, thick] = [radius * this.scale, Math.max(1, thickness * this.scale)];
    if (isMaterial(finish) && thick >= 3) shadeRing(this.canvas, this.place(x, y), outer, thick, finish);
    else this.canvas.ring(...this.place(x, y), outer, thick, isMaterial(finish) ? finish[3] : finish);
  }

  /** A box with a round top, centred on `x`. */
  arch(x: number, top: number, width: number, height: number, paint: PixelPaint): void {
    this.canvas.arch(...this.place(x, top), width * this.scale, Math.round(height * this.scale), paint);
  }

  /** The inside of an SVG path. */
  shape(path: string, finish: Finish): void {
    shadePolygon(this.canvas, this.outlines(path), finish);
  }

  stroke(path: string, width: number, finish: Finish): void {
    for (const places of this.outlines(path)) shadeStroke(this.canvas, places, width * this.scale, finish);
  }

  /** A shape turned on a lathe. `profile` pairs each height with its radius, from the top down. */
  turned(x: number, profile: string, material: Material): void {
    const { canvas } = this;
    const [middle] = this.place(x, 0);
    const steps = readPairs(profile).map(
      ([y, radius]) => [this.place(0, y)[1], radius * this.scale] as const,
    );
    const [first, last] = [Math.round(steps[0]?.[0] ?? 0), Math.round(steps.at(-1)?.[0] ?? 0) - 1];
    steps.forEach(([bottom, wide], index) => {
      const [top, narrow] = steps[index - 1] ?? [bottom, wide];
      // What faces upward catches more light.
      const tilt = Math.atan2(wide - narrow, bottom - top) * 0.55;
      const end = Math.min(Math.round(bottom), canvas.top + canvas.height);
      for (let y = Math.max(Math.round(top), canvas.top); y < end; y++) {
        const radius = lerp(narrow, wide, (y + 0.5 - top) / (bottom - top));
        canvas.box(middle - radius, y, radius * 2, 1, material[0]);
        if (y === last || (y === first && last - first > 3)) continue;
        canvas.box(middle - radius + 1, y, radius * 2 - 2, 1, (px) =>
          worn(material, roundTone((px + 0.5 - middle) / radius) + tilt, px, y),
        );
      }
    });
  }

  /** An upright cylinder. A short one is a band round something. */
  drum(x: number, top: number, radius: number, height: number, material: Material): void {
    this.turned(x, `${top} ${radius} ${top + height} ${radius}`, material);
  }

  /** A paint that is given each pixel's place in this easel's units. */
  pattern(colourAt: (x: number, y: number, under: Colour) => Colour): PixelPaint {
    const { origin, scale, way } = this;
    return (x, y, under) =>
      colourAt(((x + 0.5 - origin[0]) / scale) * way, (y + 0.5 - origin[1]) / scale, under);
  }

  /** Divides an area into a whole number of repeats near the size wanted, and visits those that could show. */
  repeat(whole: Size, wanted: Place, visit: (repeat: Repeat) => void): void {
    const { canvas, origin } = this;
    const cuts = (length: number, pitch: number, from: number, span: number): [number, number, number][] => {
      const count = Math.max(1, Math.round(length / pitch));
      const edge = (index: number): number => Math.round((index * length) / count);
      const first = Math.max(0, Math.floor((from * count) / length - 0.75));
      const end = Math.min(count, Math.ceil(((from + span) * count) / length + 0.75));
      return Array.from({ length: end - first }, (_, step) => {
        const index = first + step;
        return [index, edge(index), edge(index + 1) - edge(index)];
      });
    };
    const columns = cuts(whole.width, wanted[0], canvas.left - origin[0], canvas.width);
    for (const [row, top, height] of cuts(whole.height, wanted[1], canvas.top - origin[1], canvas.height)) {
      for (const [column, left, width] of columns) {
        const random = new ArtRandom(hash(column, row, origin[0] + origin[1]) * 2 ** 30);
        visit({
          easel: this.at(left + width / 2, top),
          width,
          height,
          random,
          column,
          row,
          isLastRow: top + height === whole.height,
        });
      }
    }
  }

  /** A part that moves about a pivot, in front of all that is still. It is painted within `reach` of its origin. */
  moving(x: number, y: number, reach: number, movement: Movement, paint: (part: Easel) => void): void {
    const half = Math.ceil(reach * this.scale);
    const canvas = new PixelCanvas(-half, -half, half * 2, half * 2);
    paint(new Easel(paintingOn(canvas), this.scale, [0, 0], this.way));
    const [atX, atY] = this.place(x, y);
    this.painting.parts.push({
      sprite: cropped(canvas).toSprite(),
      x: atX,
      y: atY,
      scale: this.scale,
      movement,
    });
  }

  lamp(x: number, y: number, radius: number, colour: Colour): void {
    const [atX, atY] = this.place(x, y);
    this.painting.lamps.push({ x: atX, y: atY, radius: Math.min(lampReach, radius * this.scale), colour });
  }

  private get canvas(): PixelCanvas {
    return this.painting.canvas;
  }

  private place(x: number, y: number): Place {
    return [this.origin[0] + x * this.scale * this.way, this.origin[1] + y * this.scale];
  }

  private outlines(path: string): Place[][] {
    return readPath(path).map((outline) => outline.map(([x, y]) => this.place(x, y)));
  }
}

/** With no GPU a clear pixel costs as much to draw as any other. */
function cropped(canvas: PixelCanvas): PixelCanvas {
  let [left, top, right, bottom] = [canvas.width, canvas.height, -canvas.width, -canvas.height];
  canvas.fill((x, y, under) => {
    if (under === transparent) return under;
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
    return under;
  });
  const smaller = new PixelCanvas(left, top, Math.max(1, right - left + 1), Math.max(1, bottom - top + 1));
  smaller.fill((x, y) => canvas.at(x, y));
  return smaller;
}
