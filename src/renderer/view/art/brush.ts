import type { Area, Sheet, Sprite } from '../painter';
import { sheetOf } from './areas';
import { type Colour, Pixels } from './pixels';

/** Painting with this rubs out. It is also what a clear pixel reads as. */
export const clear = -1;

/** A colour, or a way to choose one for each pixel from its place and from what is there already. */
export type Ink = Colour | ((x: number, y: number, under: Colour) => Colour);

/** Paints hard-edged shapes. It covers one area of a larger plane, and ignores whatever falls outside. */
export class Brush implements Area {
  private readonly colours: Int32Array;

  /** If it `wraps`, what leaves one side comes in at the other, so that the picture tiles. */
  constructor(
    readonly left: number,
    readonly top: number,
    readonly width: number,
    readonly height: number,
    private readonly wraps = false,
  ) {
    this.colours = new Int32Array(width * height).fill(clear);
  }

  at(x: number, y: number): Colour {
    const column = this.wraps ? (x - this.left + this.width) % this.width : x - this.left;
    const row = y - this.top;
    if (column < 0 || column >= this.width || row < 0 || row >= this.height) return clear;
    return this.colours[row * this.width + column] ?? clear;
  }

  dot(x: number, y: number, ink: Ink): void {
    this.span(x, x + 1, Math.round(y), ink);
  }

  box(left: number, top: number, width: number, height: number, ink: Ink): void {
    const end = Math.min(Math.round(top + height), this.top + this.height);
    for (let y = Math.max(Math.round(top), this.top); y < end; y++) this.span(left, left + width, y, ink);
  }

  /** Runs the ink over every pixel. */
  wash(ink: Ink): void {
    this.box(this.left, this.top, this.width, this.height, ink);
  }

  oval(x: number, y: number, radiusX: number, radiusY: number, ink: Ink): void {
    for (let row = Math.floor(y - radiusY); row < y + radiusY; row++) {
      const reach = radiusX * Math.sqrt(Math.max(0, 1 - ((row + 0.5 - y) / radiusY) ** 2));
      this.span(x - reach, x + reach, row, ink);
    }
  }

  disc(x: number, y: number, radius: number, ink: Ink): void {
    this.oval(x, y, radius, radius, ink);
  }

  ring(x: number, y: number, radius: number, thickness: number, ink: Ink): void {
    for (let row = Math.floor(y - radius); row < y + radius; row++) {
      const rise = (row + 0.5 - y) ** 2;
      const outer = Math.sqrt(Math.max(0, radius ** 2 - rise));
      const inner = Math.sqrt(Math.max(0, (radius - thickness) ** 2 - rise));
      this.span(x - outer, x - inner, row, ink);
      this.span(x + inner, x + outer, row, ink);
    }
  }

  /** A box with a round top, centred on `x`. */
  arch(x: number, top: number, width: number, height: number, ink: Ink): void {
    const radius = width / 2;
    for (let row = 0; row < height; row++) {
      const reach = row < radius ? Math.sqrt(radius ** 2 - (radius - row - 0.5) ** 2) : radius;
      this.span(x - reach, x + reach, Math.round(top) + row, ink);
    }
  }

  line(fromX: number, fromY: number, toX: number, toY: number, ink: Ink, thickness = 1): void {
    const steps = Math.max(1, Math.round(Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY))));
    const back = (thickness - 1) / 2;
    for (let step = 0; step <= steps; step++) {
      const x = fromX + ((toX - fromX) * step) / steps;
      const y = fromY + ((toY - fromY) * step) / steps;
      this.box(x - back, y - back, thickness, thickness, ink);
    }
  }

  /** A convex polygon. */
  shape(corners: readonly (readonly [x: number, y: number])[], ink: Ink): void {
    const heights = corners.map(([, y]) => y);
    const end = Math.min(Math.max(...heights), this.top + this.height);
    for (let row = Math.max(Math.floor(Math.min(...heights)), this.top); row < end; row++) {
      let from = Infinity;
      let to = -Infinity;
      let last = corners.at(-1) ?? [0, 0];
      for (const next of corners) {
        const share = (row + 0.5 - last[1]) / (next[1] - last[1]);
        if (share >= 0 && share <= 1) {
          const x = last[0] + (next[0] - last[0]) * share;
          from = Math.min(from, x);
          to = Math.max(to, x);
        }
        last = next;
      }
      if (from < to) this.span(from, to, row, ink);
    }
  }

  /** The picture, with the plane's origin as its own. */
  toSprite(): Sprite {
    const pixels = new Pixels(this.width, this.height);
    const words = new Int32Array(pixels.data.buffer);
    for (let at = 0; at < words.length; at++) {
      const colour = this.colours[at] ?? clear;
      if (colour !== clear)
        words[at] = (255 << 24) | ((colour & 255) << 16) | (colour & 0xff00) | (colour >> 16);
    }
    return { pixels, originX: -this.left, originY: -this.top };
  }

  toSheet(): Sheet {
    return sheetOf(this.toSprite().pixels);
  }

  private span(from: number, to: number, y: number, ink: Ink): void {
    if (y < this.top || y >= this.top + this.height) return;
    const start = Math.round(from);
    const end = Math.round(to);
    this.run(start, end, y, ink, this.left);
    if (!this.wraps) return;
    this.run(start, end, y, ink, this.left - this.width);
    this.run(start, end, y, ink, this.left + this.width);
  }

  private run(from: number, to: number, y: number, ink: Ink, left: number): void {
    const { colours } = this;
    const row = (y - this.top) * this.width - left;
    const start = Math.max(from, left);
    const end = Math.min(to, left + this.width);
    if (typeof ink === 'number') for (let x = start; x < end; x++) colours[row + x] = ink;
    else for (let x = start; x < end; x++) colours[row + x] = ink(x, y, colours[row + x] ?? clear);
  }
}

/** Bakes a sprite that reaches `reachX` and `reachY` each way from its origin. */
export function spriteOf(reachX: number, reachY: number, paint: (brush: Brush) => void): Sprite {
  const brush = new Brush(-reachX, -reachY, reachX * 2, reachY * 2);
  paint(brush);
  return brush.toSprite();
}
