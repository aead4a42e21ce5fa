import type { LevelObject, Rectangle } from '#level/level';
import { everywhere } from '../entity';
import { cosine, length, sine, snap, ticksIn } from '../maths';
import type { Body } from '../physics/body';
import type { SavedState } from '../saved-state';
import type { World } from '../world/world';
import type { Rhythm } from './rhythm';
import { type Blocks, Solid } from './solid';

export class Platform extends Solid<'platform'> {
  /** How long it has been moving. */
  ticks = 0;

  constructor(world: World, spec: LevelObject<'platform'>) {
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
    return (travel.y * (1 - cosine(this.turns))) / 2 - Math.abs(radius) * cosine(this.turns);
  }
}
