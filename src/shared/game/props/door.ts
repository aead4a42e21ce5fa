import { flag } from '#level/fields';
import type { Rectangle } from '#level/level';
import { channelList } from '#level/object-fields';
import { objectForm, type SpecOf } from '#level/object-form';
import { t } from '#words';
import { endOfTime, everywhere } from '../entity';
import type { Hero } from '../hero/hero';
import { approach } from '../maths';
import type { Blocks } from '../physics/face';
import type { SavedState } from '../saved-state';
import type { Channel } from '../world/channels';
import type { World } from '../world/world';
import { key } from './collectables';
import { defineProp, type Obstacle } from './prop';
import { Solid } from './solid';

const travelTicks = 10;
/** How near a hero with a key comes for a locked door to open. */
const keyRange = 12;

const doorForm = objectForm({
  type: 'door',
  shape: 'area',
  size: [1, 3],
  fields: { channel: channelList, inverted: flag },
  carry: ({ channel, inverted }) => ({ channels: channel, inverted }),
  holds: 'wall',
  check: ({ channels }, objects) =>
    channels.length === 0 && !objects.some(key.owns)
      ? [t('It is locked, and the level has no key.'), t('Add a key, or give the door a channel.')]
      : undefined,
});

type DoorSpec = SpecOf<typeof doorForm>;

/**
 * Opens while all its channels are powered (closes, if `inverted`). With no channel it is locked, and opens
 * for a key. An upright door draws up into its frame, and a flat one to the left.
 */
export class Door extends Solid<DoorSpec> {
  /** From 0, shut, to `travelTicks`, open. */
  drawn = 0;
  /** Which way it last moved, so that it is heard once each way. */
  heading = 0;
  private readonly channels = this.spec.channels.map((name) => this.world.channels.named(name));

  constructor(world: World, spec: DoorSpec) {
    super(world, spec);
    this.drawTo(this.goal);
  }

  /** It opens and shuts however far away the hero is, and sleeps only while it has nowhere to go. */
  override get reach(): number {
    return this.drawn === this.goal ? super.reach : everywhere;
  }

  get blocks(): Blocks {
    return this.drawn === travelTicks ? 'none' : 'all';
  }

  /** From 0, shut, to 1. */
  get openness(): number {
    return this.drawn / travelTicks;
  }

  get upright(): boolean {
    return this.spec.height >= this.spec.width;
  }

  get needsKey(): boolean {
    return this.spec.channels.length === 0;
  }

  override get changing(): boolean {
    return this.drawn % travelTicks !== 0;
  }

  /** This depends on where it is heading, and a locked door is as good as open to a hero with a key. */
  override get obstacle(): Obstacle | undefined {
    return this.shouldOpen() || (this.needsKey && this.world.inventory.keys > 0) ? undefined : 'barrier';
  }

  private get goal(): number {
    return this.shouldOpen() ? travelTicks : 0;
  }

  private get nextPowerCut(): number {
    let soonest = endOfTime;
    for (let index = 0; index < this.channels.length; index++) {
      const { powered, until } = this.channels[index] as Channel;
      if (powered) soonest = Math.min(soonest, until);
    }
    return soonest;
  }

  override perches(): Rectangle[] {
    return this.obstacle ? super.perches() : [];
  }

  override step(): void {
    if (this.world.inventory.keys > 0 && this.needsKey) this.tryKey();
    const from = this.drawn;
    const to = approach(from, this.goal, 1);
    if (to === from) {
      if (!this.needsKey) this.idleUntil(this.nextPowerCut);
      return;
    }
    this.drawTo(to);
    // It waits for whoever is in the doorway.
    if (to < from && this.isObstructed()) this.drawTo(from);
    else if (this.heading !== to - from) {
      this.heading = to - from;
      this.announce(to > from ? 'doorOpen' : 'doorClose');
    }
  }

  /** Locked again, it gives its key back. A checkpoint could otherwise save a level with too few keys to finish. */
  override refund(): void {
    this.world.inventory.keys++;
  }

  override save(): SavedState<Door> {
    const { drawn, heading } = this;
    return { ...super.save(), drawn, heading };
  }

  private shouldOpen(): boolean {
    const { channels } = this;
    const { inverted } = this.spec;
    if (this.needsKey) return this.world.inventory.spent.includes(this.id);
    for (let index = 0; index < channels.length; index++) {
      if (!(channels[index] as Channel).powered) return inverted;
    }
    return !inverted;
  }

  private tryKey(): void {
    const { inventory, heroes } = this.world;
    if (this.shouldOpen()) return;
    for (let index = 0; index < heroes.length; index++) {
      const hero = heroes[index] as Hero;
      if (!hero.overlaps(this, keyRange) || !inventory.useKey(hero)) continue;
      inventory.spent = [...inventory.spent, this.id];
      return;
    }
  }

  private isObstructed(): boolean {
    return this.world.registry.bodies.some((body) => body.alive && body.overlaps(this));
  }

  private drawTo(drawn: number): void {
    const { left, top, width, height } = this.spec;
    const share = 1 - drawn / travelTicks;
    this.drawn = drawn;
    this.width = Math.round(this.upright ? width : width * share);
    this.height = Math.round(this.upright ? height * share : height);
    this.placeAt(Math.round(left) + this.width / 2, Math.round(top) + this.height);
    this.reshape();
  }
}

export const door = defineProp(doorForm, Door, { outlastsUse: true });
