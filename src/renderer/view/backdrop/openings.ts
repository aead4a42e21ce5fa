import { tileSize } from '#shared/units';
import { areasWhere } from '../art/areas';
import { wrap } from '../art/numbers';
import type { Area } from '../painter';
import type { Cover } from './cover';

/** Finer blocks would cost more in quads than they save in pixels. */
const block = { width: tileSize * 2, height: tileSize };

/**
 * The parts of the picture that nothing nearer hides, worked out from front to back. With no GPU a hidden
 * pixel costs as much as one that shows.
 */
export class Openings {
  areas: readonly Area[];
  private readonly whole: Area;
  private readonly columns: number;
  private readonly isOpen: Uint8Array;

  /** `seesThrough` is asked of the top left of each cell of the level. */
  constructor(visible: Area, seesThrough: (x: number, y: number) => boolean) {
    const [spareX, spareY] = [wrap(visible.left, block.width), wrap(visible.top, block.height)];
    const [width, height] = [visible.width + spareX, visible.height + spareY];
    this.whole = { left: visible.left - spareX, top: visible.top - spareY, width, height };
    this.columns = Math.ceil(width / block.width);
    this.isOpen = new Uint8Array(this.columns * Math.ceil(height / block.height)).fill(1);
    this.areas = this.keep((x, y) => seesThrough(x, y) || seesThrough(x + tileSize, y));
  }

  /** Closes what is hidden by a layer with its top left at a pixel of the world. */
  closeBehind(cover: Cover, left: number, top: number): void {
    this.areas = this.keep((x, y) => !cover.hides(x - left, y - top, block.width, block.height));
  }

  private keep(staysOpen: (x: number, y: number) => boolean): Area[] {
    const { whole, isOpen } = this;
    return areasWhere(whole, block, (x, y) => {
      const at = ((y - whole.top) / block.height) * this.columns + (x - whole.left) / block.width;
      if (isOpen[at] === 1 && !staysOpen(x, y)) isOpen[at] = 0;
      return isOpen[at] === 1;
    });
  }
}
