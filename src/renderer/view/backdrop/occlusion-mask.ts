import { wrap } from '../art/numbers';
import { type PixelCanvas, transparent } from '../art/pixel-canvas';

/** The side of a cell, in pixels. A layer's width is a multiple of it. */
const cellSize = 4;

/** Where a layer is opaque, so that what it hides need not be drawn. */
export class OcclusionMask {
  private readonly columns: number;
  /** For each cell, row by row: 1 if any pixel of it is clear. */
  private readonly gaps: Uint8Array;

  constructor(layer: PixelCanvas) {
    this.columns = layer.width / cellSize;
    this.gaps = new Uint8Array(this.columns * Math.ceil(layer.height / cellSize));
    for (let y = 0; y < layer.height; y++) {
      const row = Math.floor(y / cellSize) * this.columns;
      for (let x = 0; x < layer.width; x++)
        if (layer.at(x, y) === transparent) this.gaps[row + Math.floor(x / cellSize)] = 1;
    }
  }

  /** Whether the layer is opaque all over a box. It repeats sideways, and hides nothing above or below itself. */
  hides(left: number, top: number, width: number, height: number): boolean {
    for (let row = Math.floor(top / cellSize); row * cellSize < top + height; row++) {
      for (let column = Math.floor(left / cellSize); column * cellSize < left + width; column++) {
        if (this.gaps[row * this.columns + wrap(column, this.columns)] !== 0) return false;
      }
    }
    return true;
  }
}
