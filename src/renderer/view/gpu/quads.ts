import type { Colour } from '../art/pixels';

/** As many as 16-bit indices reach. Quads past it are left out; the busiest scene has a tenth as many. */
export const mostQuads = 16384;

/** Keeps samples just inside a picture, so that a turned or scaled one never shows its neighbour's edge. */
const inset = 1 / 64;

/** A colour scaled by a share, as the red, green and blue bytes of a little-endian word. */
function channels(colour: Colour, share: number): number {
  return ((colour >> 16) * share) | ((((colour >> 8) & 255) * share) << 8) | (((colour & 255) * share) << 16);
}

/**
 * One frame's vertices, four to a quad: top left, top right, bottom left, bottom right.
 * A pixel comes out as `(texel * multiply + add) * texel alpha`, over what is behind it less `cover`.
 * Light is a quad with no cover, so it needs no second blend mode and no second draw call.
 */
export class Quads {
  /** For each vertex: x and y in the picture, then x and y in the atlas. */
  readonly places = new Float32Array(mostQuads * 16);
  /** For each vertex: the bytes of `multiply` and `cover`, then those of `add`. */
  readonly inks = new Uint32Array(mostQuads * 8);
  count = 0;
  private multiply = 0;
  private addend = 0;
  private readonly from = { left: 0.5, top: 0.5, right: 0.5, bottom: 0.5 };

  /** Sets the colouring of the quads that follow. */
  ink(tint: Colour, alpha: number, solid: number, isLight: boolean): void {
    const opacity = Math.min(1, alpha);
    const flat = Math.max(0, Math.min(1, solid));
    this.multiply = channels(tint, opacity * (1 - flat)) | (isLight ? 0 : (opacity * 255) << 24);
    this.addend = channels(tint, opacity * flat);
  }

  /** Sets the part of the atlas shown by the quads that follow. */
  source(left: number, top: number, width: number, height: number): void {
    this.from.left = left + inset;
    this.from.top = top + inset;
    this.from.right = left + width - inset;
    this.from.bottom = top + height - inset;
  }

  /** Adds a parallelogram, given one corner and the two sides that leave it. */
  add(x: number, y: number, acrossX: number, acrossY: number, downX: number, downY: number): void {
    if (this.count === mostQuads) return;
    const { places, inks, from } = this;
    const first = this.count++ * 4;
    for (let corner = 0; corner < 4; corner++) {
      const across = corner & 1;
      const down = corner >> 1;
      const vertex = first + corner;
      places[vertex * 4] = x + across * acrossX + down * downX;
      places[vertex * 4 + 1] = y + across * acrossY + down * downY;
      places[vertex * 4 + 2] = across ? from.right : from.left;
      places[vertex * 4 + 3] = down ? from.bottom : from.top;
      inks[vertex * 2] = this.multiply;
      inks[vertex * 2 + 1] = this.addend;
    }
  }
}
