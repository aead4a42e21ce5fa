import type { Entity } from '../entity';
import type { Motion } from '../motion';

export type Blocks = 'all' | 'top' | 'none';

/** A solid thing as collision sees it. Every face has one shape, which keeps the sweeps fast. It follows from its owner, and so is not saved. */
export class Face {
  blocks: Blocks = 'none';
  left = 0;
  right = 0;
  top = 0;
  bottom = 0;

  readonly id: number;

  constructor(readonly owner: Entity) {
    this.id = owner.id;
  }

  get gone(): boolean {
    return this.owner.gone;
  }

  /** Call it after any change of place, size or `blocks`. */
  follow({ x, y, width, height }: Motion, blocks: Blocks): void {
    this.blocks = blocks;
    this.left = x - width / 2;
    this.right = x + width / 2;
    this.top = y - height;
    this.bottom = y;
  }
}
