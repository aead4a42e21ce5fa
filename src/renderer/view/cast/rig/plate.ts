import { mix } from '../../art/colour';
import { type Colour, Pixels } from '../../art/pixels';
import type { Sprite } from '../../painter';
import { ink } from '../materials';

/** No drawing may reach further than this from its origin. */
export const reach = 127;
export const side = 256;
const middle = side / 2;
const empty = 0;

/** The part number of light, smears and sparks, which take no outline and cast no seam. */
export const unlined = 1;
const seamDarkness = 0.62;

export function cellOf(x: number, y: number): number {
  return (y + middle) * side + x + middle;
}

/** The surface under the pen. It remembers which part each pixel belongs to, and inks the edges at the end. */
export class Plate {
  private readonly colours = new Int32Array(side * side);
  private readonly parts = new Uint8Array(side * side);
  private left = 0;
  private top = 0;
  private right = 0;
  private bottom = 0;

  constructor() {
    this.forgetBounds();
  }

  set(x: number, y: number, colour: Colour, part: number): void {
    if (Math.abs(x) >= reach || Math.abs(y) >= reach) return;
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

  /** Lifts the drawing off, trimmed and outlined, and leaves the plate clean. */
  print(): Sprite {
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
          parts[cell - side] as number,
          parts[cell + side] as number,
        );
        const colour = colours[cell] as number;
        if (part === empty) {
          if (nearest > unlined) pixels.set(x, y, ink);
        } else pixels.set(x, y, part > unlined && nearest > part ? mix(colour, ink, seamDarkness) : colour);
      }
    }
    for (let y = this.top; y <= this.bottom; y++)
      parts.fill(empty, cellOf(left, y), cellOf(this.right + 1, y));
    this.forgetBounds();
    return { pixels, originX: -left, originY: -top };
  }

  private forgetBounds(): void {
    this.left = this.top = reach;
    this.right = this.bottom = -reach;
  }
}
