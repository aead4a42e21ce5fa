import type { Colour } from '../art/pixels';

/** As many as 16-bit indices reach. Quads past it are left out; the busiest scene has a tenth as many. */
export const maxQuads = 16384;

/** Keeps samples just inside a picture, so that a turned or scaled one never shows its neighbour's edge. */
const inset = 1 / 64;

/** A colour times a factor, as the red, green and blue bytes of a little-endian word. */
function scaleToBytes(colour: Colour, factor: number): number {
  return (
    ((colour >> 16) * factor) | ((((colour >> 8) & 255) * factor) << 8) | (((colour & 255) * factor) << 16)
  );
}

/**
 * One frame's vertices, four to a quad: top left, top right, bottom left, bottom right. Each pixel is `(texel *
 * multiply + addend) * texel alpha`, blended with premultiplied alpha. An additive quad has an opacity of zero,
 * so it needs no second blend mode and no second draw call.
 */
export class Quads {
  /** For each vertex: x and y in the picture, then x and y in the atlas. */
  readonly positions = new Float32Array(maxQuads * 16);
  /** For each vertex: the RGB bytes of `multiply`, the opacity, then the RGB bytes of `addend`. */
  readonly colours = new Uint32Array(maxQuads * 8);
  count = 0;
  private multiply = 0;
  private addend = 0;
  private readonly source = { left: 0.5, top: 0.5, right: 0.5, bottom: 0.5 };

  /** Sets the colouring of the quads that follow. */
  setColour(tint: Colour, alpha: number, solid: number, isAdditive: boolean): void {
    const opacity = Math.min(1, alpha);
    const flat = Math.max(0, Math.min(1, solid));
    this.multiply = scaleToBytes(tint, opacity * (1 - flat)) | (isAdditive ? 0 : (opacity * 255) << 24);
    this.addend = scaleToBytes(tint, opacity * flat);
  }

  /** Sets the part of the atlas shown by the quads that follow. */
  setSource(left: number, top: number, width: number, height: number): void {
    this.source.left = left + inset;
    this.source.top = top + inset;
    this.source.right = left + width - inset;
    this.source.bottom = top + height - inset;
  }

  /** Recolours the quads so far, so that what they add up to moves `share` of the way to a colour. */
  wash(colour: Colour, share: number): void {
    const { colours } = this;
    for (let first = 0; first < this.count * 8; first += 8) {
      const multiply = colours[first] as number;
      const addend = colours[first + 1] as number;
      // It brings in as much of the colour as it hides of what is behind it.
      const opacity = (multiply >>> 24) / 255;
      let washedMultiply = multiply & 0xff000000;
      let washedAddend = 0;
      for (let bits = 0; bits < 24; bits += 8) {
        const added = ((colour >> (16 - bits)) & 255) * share * opacity;
        washedMultiply |= Math.round(((multiply >> bits) & 255) * (1 - share)) << bits;
        washedAddend |= Math.round(((addend >> bits) & 255) * (1 - share) + added) << bits;
      }
      for (let corner = 0; corner < 4; corner++) {
        colours[first + corner * 2] = washedMultiply;
        colours[first + corner * 2 + 1] = washedAddend;
      }
    }
  }

  /** Adds a parallelogram, given one corner and the two sides that leave it. */
  add(x: number, y: number, acrossX: number, acrossY: number, downX: number, downY: number): void {
    if (this.count === maxQuads) return;
    const { positions, colours, source } = this;
    const first = this.count++ * 4;
    for (let corner = 0; corner < 4; corner++) {
      const across = corner & 1;
      const down = corner >> 1;
      const vertex = first + corner;
      positions[vertex * 4] = x + across * acrossX + down * downX;
      positions[vertex * 4 + 1] = y + across * acrossY + down * downY;
      positions[vertex * 4 + 2] = across ? source.right : source.left;
      positions[vertex * 4 + 3] = down ? source.bottom : source.top;
      colours[vertex * 2] = this.multiply;
      colours[vertex * 2 + 1] = this.addend;
    }
  }
}
