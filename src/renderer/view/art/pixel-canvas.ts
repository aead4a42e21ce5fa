import type { Area, SparseImage, Sprite } from '../painter';
import { toSparseImage } from './areas';
import { type Colour, Pixels } from './pixels';

/** The colour of an empty pixel. Painting with it erases. */
export const transparent = -1;
/** Where a canvas is pasted, this colour erases what is under it. */
export const hole = -2;

/** A colour, or a function that picks one for each pixel from its position and its present colour. */
export type PixelPaint = Colour | ((x: number, y: number, under: Colour) => Colour);

/**
 * A surface for painting pixel art. Its top left need not be the origin, and whatever falls outside it is
 * clipped.
 */
export class PixelCanvas implements Area {
  private readonly colours: Int32Array;

  /** If it `wraps`, what leaves one side comes in at the other, so that the picture tiles. */
  constructor(
    readonly left: number,
    readonly top: number,
    readonly width: number,
    readonly height: number,
    private readonly wraps = false,
  ) {
    this.colours = new Int32Array(width * height).fill(transparent);
  }

  at(x: number, y: number): Colour {
    const column = this.wraps ? (x - this.left + this.width) % this.width : x - this.left;
    const row = y - this.top;
    if (column < 0 || column >= this.width || row < 0 || row >= this.height) return transparent;
    return this.colours[row * this.width + column] ?? transparent;
  }

  dot(x: number, y: number, paint: PixelPaint): void {
    this.fillSpan(x, x + 1, Math.round(y), paint);
  }

  box(left: number, top: number, width: number, height: number, paint: PixelPaint): void {
    const end = Math.min(Math.round(top + height), this.top + this.height);
    for (let y = Math.max(Math.round(top), this.top); y < end; y++)
      this.fillSpan(left, left + width, y, paint);
  }

  /** Paints every pixel. */
  fill(paint: PixelPaint): void {
    this.box(this.left, this.top, this.width, this.height, paint);
  }

  oval(x: number, y: number, radiusX: number, radiusY: number, paint: PixelPaint): void {
    for (let row = Math.floor(y - radiusY); row < y + radiusY; row++) {
      const reach = radiusX * Math.sqrt(Math.max(0, 1 - ((row + 0.5 - y) / radiusY) ** 2));
      this.fillSpan(x - reach, x + reach, row, paint);
    }
  }

  disc(x: number, y: number, radius: number, paint: PixelPaint): void {
    this.oval(x, y, radius, radius, paint);
  }

  ring(x: number, y: number, radius: number, thickness: number, paint: PixelPaint): void {
    for (let row = Math.floor(y - radius); row < y + radius; row++) {
      const rise = (row + 0.5 - y) ** 2;
      const outer = Math.sqrt(Math.max(0, radius ** 2 - rise));
      const inner = Math.sqrt(Math.max(0, (radius - thickness) ** 2 - rise));
      this.fillSpan(x - outer, x - inner, row, paint);
      this.fillSpan(x + inner, x + outer, row, paint);
    }
  }

  /** A box with a round top, centred on `x`. */
  arch(x: number, top: number, width: number, height: number, paint: PixelPaint): void {
    const radius = width / 2;
    for (let row = 0; row < height; row++) {
      const reach = row < radius ? Math.sqrt(radius ** 2 - (radius - row - 0.5) ** 2) : radius;
      this.fillSpan(x - reach, x + reach, Math.round(top) + row, paint);
    }
  }

  line(fromX: number, fromY: number, toX: number, toY: number, paint: PixelPaint, thickness = 1): void {
    const steps = Math.max(1, Math.round(Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY))));
    const back = (thickness - 1) / 2;
    for (let step = 0; step <= steps; step++) {
      const x = fromX + ((toX - fromX) * step) / steps;
      const y = fromY + ((toY - fromY) * step) / steps;
      this.box(x - back, y - back, thickness, thickness, paint);
    }
  }

  /** A convex polygon. */
  polygon(corners: readonly (readonly [x: number, y: number])[], paint: PixelPaint): void {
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
      if (from < to) this.fillSpan(from, to, row, paint);
    }
  }

  /** Replaces each colour. It is quicker than `fill`, since it asks once for a run of the same colour. */
  mapColours(colourFor: (colour: Colour) => Colour): void {
    const { colours } = this;
    let [last, mapped] = [transparent, colourFor(transparent)];
    for (let at = 0; at < colours.length; at++) {
      const colour = colours[at] ?? transparent;
      if (colour !== last) mapped = colourFor(colour);
      last = colour;
      colours[at] = mapped;
    }
  }

  /** Lays another canvas over this one, with its origin at a whole pixel. */
  paste(from: PixelCanvas, atX = 0, atY = 0): void {
    const [left, top] = [from.left + atX, from.top + atY];
    const right = Math.min(left + from.width, this.left + this.width);
    const bottom = Math.min(top + from.height, this.top + this.height);
    for (let y = Math.max(top, this.top); y < bottom; y++) {
      const source = (y - top) * from.width - left;
      const target = (y - this.top) * this.width - this.left;
      for (let x = Math.max(left, this.left); x < right; x++) {
        const colour = from.colours[source + x] ?? transparent;
        if (colour !== transparent) this.colours[target + x] = colour === hole ? transparent : colour;
      }
    }
  }

  /** The picture as a sprite, whose origin is the canvas's point (0, 0). */
  toSprite(): Sprite {
    const pixels = new Pixels(this.width, this.height);
    const words = new Int32Array(pixels.data.buffer);
    for (let at = 0; at < words.length; at++) {
      const colour = this.colours[at] ?? transparent;
      if (colour !== transparent)
        words[at] = (255 << 24) | ((colour & 255) << 16) | (colour & 0xff00) | (colour >> 16);
    }
    return { pixels, originX: -this.left, originY: -this.top };
  }

  toImage(): SparseImage {
    return toSparseImage(this.toSprite().pixels);
  }

  private fillSpan(from: number, to: number, y: number, paint: PixelPaint): void {
    if (y < this.top || y >= this.top + this.height) return;
    const start = Math.round(from);
    const end = Math.round(to);
    this.fillRun(start, end, y, paint, this.left);
    if (!this.wraps) return;
    this.fillRun(start, end, y, paint, this.left - this.width);
    this.fillRun(start, end, y, paint, this.left + this.width);
  }

  private fillRun(from: number, to: number, y: number, paint: PixelPaint, left: number): void {
    const { colours } = this;
    const row = (y - this.top) * this.width - left;
    const start = Math.max(from, left);
    const end = Math.min(to, left + this.width);
    if (typeof paint === 'number') for (let x = start; x < end; x++) colours[row + x] = paint;
    else for (let x = start; x < end; x++) colours[row + x] = paint(x, y, colours[row + x] ?? transparent);
  }
}

/** Bakes a sprite that reaches `reachX` and `reachY` each way from its origin. */
export function bakeSprite(reachX: number, reachY: number, paint: (canvas: PixelCanvas) => void): Sprite {
  const canvas = new PixelCanvas(-reachX, -reachY, reachX * 2, reachY * 2);
  paint(canvas);
  return canvas.toSprite();
}
