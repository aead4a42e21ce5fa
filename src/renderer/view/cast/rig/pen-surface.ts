import { mix } from '../../art/colour';
import { type Colour, Pixels } from '../../art/pixels';
import type { Sprite } from '../../painter';
import { outlineColour } from '../materials';

/** No drawing may reach further than this from its origin. */
export const maxExtent = 127;
export const surfaceSize = 256;
const middle = surfaceSize / 2;
const empty = 0;

/** The part number of light, smears and sparks, which take no outline and cast no seam. */
export const noOutlinePart = 1;
const seamDarkness = 0.62;

export function cellOf(x: number, y: number): number {
  return (y + middle) * surfaceSize + x + middle;
}

/**
 * What a Pen draws on. It records which part each pixel belongs to, so that it can outline the parts at the
 * end.
 */
export class PenSurface {
  private readonly colours = new Int32Array(surfaceSize * surfaceSize);
  private readonly parts = new Uint8Array(surfaceSize * surfaceSize);
  private left = 0;
  private top = 0;
  private right = 0;
  private bottom = 0;

  constructor() {
    this.resetBounds();
  }

  set(x: number, y: number, colour: Colour, part: number): void {
    if (Math.abs(x) >= maxExtent || Math.abs(y) >= maxExtent) return;
    const cell = cellOf(x, y);
    this.colours[cell] = colour;
    this.parts[cell] = part;
    if (x < this.left) this.left = x;
    if (x > this.right) this.right = x;
    if (y < this.top) this.top = y;
    if (y > this.bottom) this.bottom = y;
  }

  erase(x: number, y: number): void {
    this.parts[cellOf(x, y)] = empty;
  }

  partAt(x: number, y: number): number {
    return this.parts[cellOf(x, y)] ?? empty;
  }

  /** Returns the drawing, trimmed and outlined, and clears the surface. */
  toSprite(): Sprite {
    if (this.left > this.right) return { pixels: new Pixels(1, 1), originX: 0, originY: 0 };
    const { parts, colours } = this;
    const left = this.left - 1;
    const top = this.top - 1;
    const pixels = new Pixels(this.right - left + 2, this.bottom - top + 2);
    for (let y = 0; y < pixels.height; y++) {
      for (let x = 0, cell = cellOf(left, top + y); x < pixels.width; x++, cell++) {
        const part = parts[cell] as number;
        const nearest = Math.max(
          parts[cell - 1] as number,
          parts[cell + 1] as number,
          parts[cell - surfaceSize] as number,
          parts[cell + surfaceSize] as number,
        );
        const colour = colours[cell] as number;
        if (part === empty) {
          if (nearest > noOutlinePart) pixels.set(x, y, outlineColour);
        } else
          pixels.set(
            x,
            y,
            part > noOutlinePart && nearest > part ? mix(colour, outlineColour, seamDarkness) : colour,
          );
      }
    }
    for (let y = this.top; y <= this.bottom; y++)
      parts.fill(empty, cellOf(left, y), cellOf(this.right + 1, y));
    this.resetBounds();
    return { pixels, originX: -left, originY: -top };
  }

  private resetBounds(): void {
    this.left = this.top = maxExtent;
    this.right = this.bottom = -maxExtent;
  }
}
