import type { Rectangle } from '#level/level';
import { objectForm, type SpecOf } from '#level/object-form';
import { everywhere } from '../entity';
import { cosine, sine, snap } from '../maths';
import type { Motion } from '../motion';
import type { Blocks } from '../physics/face';
import type { SavedState } from '../saved-state';
import type { World } from '../world/world';
import { acrossAt, downAt, pathFields, rangeOf, turnsAfter, withTravel } from './path';
import { defineProp } from './prop';
import type { Rhythm } from './rhythm';
import { Solid } from './solid';

const platformForm = objectForm({
  type: 'platform',
  shape: 'area',
  size: [3, 0.5],
  fields: pathFields,
  carry: (values) => withTravel(values),
  holds: 'fall',
});

type PlatformSpec = SpecOf<typeof platformForm>;

/**
 * A one-way ledge. It shuttles to `travel` pixels away and back or, given a `radius`, circles its place
 * (clockwise; anticlockwise if negative). With a channel it moves only while that is powered.
 */
export class Platform extends Solid<PlatformSpec> {
  /** How long it has been moving. */
  ticks = 0;

  constructor(world: World, spec: PlatformSpec) {
    super(world, spec);
    const turns = turnsAfter(spec, 0);
    this.placeAt(snap(this.x + acrossAt(spec, turns)), snap(this.y + downAt(spec, turns)));
  }

  get blocks(): Blocks {
    return 'top';
  }

  /** Unwired, its place follows from the clock alone, so it can sleep while it carries nobody. */
  override get reach(): number {
    const { channel, radius } = this.spec;
    if (channel !== '' || this.hasRider()) return everywhere;
    return super.reach + this.range + Math.abs(radius);
  }

  override get range(): number {
    return rangeOf(this.spec);
  }

  /** Unwired, its place follows from the clock, which no scope rewinds. */
  override get bankable(): boolean {
    return this.spec.channel !== '';
  }

  override get isRide(): boolean {
    return true;
  }

  override get rhythm(): Rhythm {
    return this.spec;
  }

  override perches(): Rectangle[] {
    const { travel, radius } = this.spec;
    return this.topsAlong((share) => [
      travel.x * share + radius * sine(share),
      travel.y * share + radius * cosine(share),
    ]);
  }

  override step(): void {
    const { channel } = this.spec;
    if (channel === '') this.ticks = this.world.clock;
    else if (this.world.channels.powered(channel)) this.ticks++;
    const turns = turnsAfter(this.spec, this.ticks);
    this.moveTo(acrossAt(this.spec, turns), downAt(this.spec, turns));
  }

  override save(): SavedState<Platform> {
    return { ...super.save(), ticks: this.ticks };
  }

  private hasRider(): boolean {
    const { bodyMotions } = this.world.registry;
    for (let index = 0; index < bodyMotions.length; index++) {
      if ((bodyMotions[index] as Motion).floor === this.id) return true;
    }
    return false;
  }
}

export const platform = defineProp(platformForm, Platform);
