/** A colour as 0xRRGGBB. */
export type Colour = number;

/** A picture in memory. Art is drawn on these, with no canvas, so it is the same in Node and in Chromium. */
export class Pixels {
  /** Red, green, blue and alpha bytes, row by row, not premultiplied. */
  readonly data: Uint8Array;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.data = new Uint8Array(width * height * 4);
  }

  /** Sets the pixel at whole coordinates. Outside the picture it does nothing. */
  set(x: number, y: number, colour: Colour, alpha = 255): void {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return;
    const at = (y * this.width + x) * 4;
    this.data[at] = colour >> 16;
    this.data[at + 1] = colour >> 8;
    this.data[at + 2] = colour;
    this.data[at + 3] = alpha;
  }

  alphaAt(x: number, y: number): number {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return 0;
    return this.data[(y * this.width + x) * 4 + 3] ?? 0;
  }

  fill(left: number, top: number, width: number, height: number, colour: Colour, alpha = 255): void {
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < left + width; x++) this.set(x, y, colour, alpha);
    }
  }
}
