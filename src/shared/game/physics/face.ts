import type { Entity } from '../entity';

export type Blocks = 'all' | 'top' | 'none';

/** A solid thing as collision sees it. Every face has one shape, which keeps the sweeps fast. */
export class Face {
  blocks: Blocks = 'none';
  left = 0;
  right = 0;
  top = 0;
  bottom = 0;

  constructor(readonly id: number) {}

  /** Call it after any change of place, size or `blocks`. */
  follow({ motion }: Entity, blocks: Blocks): void {
    const { x, y, width, height } = motion;
    this.blocks = blocks;
    this.left = x - width / 2;
    this.right = x + width / 2;
    this.top = y - height;
    this.bottom = y;
  }
}

/** Whatever bodies collide with. Its face follows from the rest of it, so that is not saved. */
export interface Surface extends Entity {
  readonly face: Readonly<Face>;
}
