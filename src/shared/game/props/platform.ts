import type { Rectangle } from '#level/level';
import { channel, distance, offset, period } from '#level/object-fields';
import { objectForm, type SpecOf } from '#level/object-form';
import { everywhere } from '../entity';
import { cosine, length, sine, snap, ticksIn } from '../maths';
import type { Body } from '../physics/body';
import type { Blocks } from '../physics/face';
import type { SavedState } from '../saved-state';
import type { World } from '../world/world';
import { defineProp } from './prop';
import type { Rhythm } from './rhythm';
import { Solid } from './solid';

const platformForm = objectForm({
  type: 'platform',
  shape: 'area',
  size: [3, 0.5],
  fields: {
    travelX: distance(0),
    travelY: distance(0),
    radius: distance(0),
    period: period(4),
    offset,
    channel,
  },
  carry: ({ travelX, travelY, ...rest }) => ({ travel: { x: travelX, y: travelY }, ...rest }),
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
    this.placeAt(snap(this.x + this.offsetX()), snap(this.y + this.offsetY()));
  }

  get blocks(): Blocks {
    return 'top';
  }

  /** Unwired, its place follows from the clock alone, so it can sleep while it carries nobody. */
  override get reach(): number {
    const { channel, travel, radius } = this.spec;
    if (channel !== '' || this.hasRider()) return everywhere;
    return super.reach + length(travel.x, travel.y) + 2 * Math.abs(radius);
  }

  override get range(): number {
    const { travel, radius } = this.spec;
    return length(travel.x, travel.y) + Math.abs(radius);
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
    this.moveTo(this.offsetX(), this.offsetY());
  }

  override save(): SavedState<Platform> {
    return { ...super.save(), ticks: this.ticks };
  }

  private hasRider(): boolean {
    const { bodies } = this.world.registry;
    for (let index = 0; index < bodies.length; index++) {
      if ((bodies[index] as Body).floor === this.id) return true;
    }
    return false;
  }

  private get turns(): number {
    return (this.ticks + ticksIn(this.spec.offset)) / Math.max(1, ticksIn(this.spec.period));
  }

  private offsetX(): number {
    const { travel, radius } = this.spec;
    return (travel.x * (1 - cosine(this.turns))) / 2 + radius * sine(this.turns);
  }

  private offsetY(): number {
    const { travel, radius } = this.spec;
    const along = cosine(this.turns);
    return (travel.y * (1 - along)) / 2 - Math.abs(radius) * along;
  }
}

export const platform = defineProp(platformForm, Platform);
