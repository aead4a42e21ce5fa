import { tileSize } from '#shared/units';
import { areasWhere } from '../art/areas';
import { wrap } from '../art/numbers';
import type { Area } from '../painter';
import type { OcclusionMask } from './occlusion-mask';

/** Finer blocks would cost more in quads than they save in pixels. */
const block = { width: tileSize * 2, height: tileSize };

/**
 * The parts of the picture that nothing nearer hides, worked out from front to back. Only these are drawn,
 * because with no GPU a hidden pixel costs as much as a visible one.
 */
export class VisibleAreas {
  areas: readonly Area[];
  private readonly whole: Area;
  private readonly columns: number;
  private readonly isVisible: Uint8Array;

  /** `showsBackdrop` is called with the top left pixel of each cell of the level. */
  constructor(visible: Area, showsBackdrop: (x: number, y: number) => boolean) {
    const [spareX, spareY] = [wrap(visible.left, block.width), wrap(visible.top, block.height)];
    const [width, height] = [visible.width + spareX, visible.height + spareY];
    this.whole = { left: visible.left - spareX, top: visible.top - spareY, width, height };
    this.columns = Math.ceil(width / block.width);
    this.isVisible = new Uint8Array(this.columns * Math.ceil(height / block.height)).fill(1);
    this.areas = this.keep((x, y) => showsBackdrop(x, y) || showsBackdrop(x + tileSize, y));
  }

  /** Removes what a layer hides, given the layer's top left in the world. */
  occlude(occlusion: OcclusionMask, left: number, top: number): void {
    this.areas = this.keep((x, y) => !occlusion.hides(x - left, y - top, block.width, block.height));
  }

  private keep(staysVisible: (x: number, y: number) => boolean): Area[] {
    const { whole, isVisible } = this;
    return areasWhere(whole, block, (x, y) => {
      const at = ((y - whole.top) / block.height) * this.columns + (x - whole.left) / block.width;
      if (isVisible[at] === 1 && !staysVisible(x, y)) isVisible[at] = 0;
      return isVisible[at] === 1;
    });
  }
}
