import type { LevelObject } from '#level/level';
import type { Box } from '../entity';
import { Prop } from './prop';

/** A prop that does nothing itself. The rules ask whether it covers someone. */
export abstract class AreaProp<Spec extends LevelObject = LevelObject> extends Prop<Spec> {
  /** Whether it holds the middle of a box. */
  covers({ x, y, height }: Box): boolean {
    return (
      Math.abs(x - this.motion.x) <= this.motion.width / 2 &&
      Math.abs(y - height / 2 - this.middleY) <= this.motion.height / 2
    );
  }
}
