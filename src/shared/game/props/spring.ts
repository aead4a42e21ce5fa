import type { LevelObject } from '#level/level';
import { tileSize } from '#shared/units';
import type { Hero } from '../hero/hero';
import { perTick } from '../maths';
import { tuning } from '../tuning';
import type { World } from '../world/world';
import { Prop } from './prop';

const size = { width: 16, height: 8 };
/** It throws this many pixels over its height, so that a ledge at just that height is reached. */
const clearance = 4;

export class Spring extends Prop<'spring'> {
  constructor(world: World, spec: LevelObject<'spring'>) {
    super(world, spec, size);
  }

  override touch(hero: Hero): void {
    if (hero.vy < 0) return;
    // Measured from the spring's foot, wherever the hero met it. Half a tick of gravity is lost to rounding.
    const rise = Math.max(0, this.spec.tiles * tileSize + clearance - (this.y - hero.y));
    hero.body.send('launch', Math.sqrt(2 * tuning.gravity * rise) + perTick(tuning.gravity) / 2);
    this.announce('spring', 0, -1);
  }
}
