import { type Brush, clear } from '../art/brush';
import { wrap } from '../art/numbers';

/** The side of a cell, in pixels. A layer's width is a multiple of it. */
const cell = 4;

/** Where a layer is opaque, so that what it hides need not be drawn. */
export class Cover {
  private readonly columns: number;
  /** For each cell, row by row: 1 if any pixel of it is clear. */
  private readonly gaps: Uint8Array;

  constructor(layer: Brush) {
    this.columns = layer.width / cell;
    this.gaps = new Uint8Array(this.columns * Math.ceil(layer.height / cell));
    for (let y = 0; y < layer.height; y++) {
      const row = Math.floor(y / cell) * this.columns;
      for (let x = 0; x < layer.width; x++)
        if (layer.at(x, y) === clear) this.gaps[row + Math.floor(x / cell)] = 1;
    }
  }

  /** Whether the layer is opaque all over a box. It repeats sideways, and hides nothing above or below itself. */
  hides(left: number, top: number, width: number, height: number): boolean {
    for (let row = Math.floor(top / cell); row * cell < top + height; row++) {
      for (let column = Math.floor(left / cell); column * cell < left + width; column++) {
        if (this.gaps[row * this.columns + wrap(column, this.columns)] !== 0) return false;
      }
    }
    return true;
  }
}
