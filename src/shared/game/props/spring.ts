import { number } from '#level/fields';
import type { Rectangle } from '#level/level';
import { objectForm, type SpecOf } from '#level/object-form';
import { tileSize } from '#shared/units';
import { endOfTime } from '../entity';
import { perTick } from '../maths';
import type { Body } from '../physics/body';
import type { SavedState } from '../saved-state';
import { tuning } from '../tuning';
import type { World } from '../world/world';
import { defineProp, Prop } from './prop';

const size = { width: 16, height: 8 };
/** It throws this many pixels over its height, so that a ledge at just that height is reached. */
const clearance = 4;
/** How long it leaves alone a hero whom it could not throw clear, as under a low roof. */
const restTicks = 30;

const springForm = objectForm({
  type: 'spring',
  shape: 'figure',
  size: [1, 1],
  fields: { tiles: number(7, 1, 40) },
  holds: 'fall',
});

type SpringSpec = SpecOf<typeof springForm>;

/** Throws a hero, an echo or a crate `tiles` high. */
export class Spring extends Prop<SpringSpec> {
  /** The ids of those whom it has thrown, and who are on it still. */
  thrown: readonly number[] = [];
  restsUntil = 0;

  constructor(world: World, spec: SpringSpec) {
    super(world, spec, size);
  }

  override perches(): Rectangle[] {
    const { left, top, width, height, tiles } = this.spec;
    // The last of the flight is left to be reckoned as a jump, which also lets it drift sideways.
    const rise = Math.max(1, tiles - 2) * tileSize;
    return [{ left, top: top + height - rise, width, height: rise }];
  }

  override step(): void {
    if (this.thrown.length > 0) this.rearm();
    else this.idleUntil(endOfTime);
  }

  override propel(body: Body): void {
    if (body.vy < 0 || this.thrown.includes(body.id)) return;
    this.thrown = [...this.thrown, body.id];
    this.stopIdling();
    this.restsUntil = this.world.clock + restTicks;
    // Measured from the spring's foot, wherever the body met it. Half a tick of gravity is lost to rounding.
    const rise = Math.max(0, this.spec.tiles * tileSize + clearance - (this.y - body.y));
    body.launch(Math.sqrt(2 * tuning.gravity * rise) + perTick(tuning.gravity) / 2);
    this.announce('spring', 0, -1);
  }

  override save(): SavedState<Spring> {
    const { thrown, restsUntil } = this;
    return { ...super.save(), thrown, restsUntil };
  }

  private rearm(): void {
    const { world } = this;
    this.thrown = this.thrown.filter(
      (id) => world.clock < this.restsUntil && world.entity(id)?.overlaps(this),
    );
  }
}

export const spring = defineProp(springForm, Spring);
