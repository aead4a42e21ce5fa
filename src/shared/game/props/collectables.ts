import type { LevelObject } from '#level/level';
import type { World } from '../world/world';
import { Prop } from './prop';

const trinketSize = { width: 16, height: 16 };
const pickupSize = { width: 20, height: 28 };

export class Cog extends Prop<'cog'> {
  constructor(world: World, spec: LevelObject<'cog'>) {
    super(world, spec, trinketSize);
  }

  /** A cog is kept at once: no death takes it back. */
  override touch(): void {
    const { world } = this;
    world.savePoint = { ...world.savePoint, cogs: [...world.savePoint.cogs, this.id] };
    this.announce('cog');
    this.remove();
  }
}

export class Key extends Prop<'key'> {
  constructor(world: World, spec: LevelObject<'key'>) {
    super(world, spec, trinketSize);
  }

  override touch(): void {
    this.world.inventory.keys++;
    this.announce('key');
    this.world.inventory.spend(this);
  }
}

export class Pickup extends Prop<'pickup'> {
  constructor(world: World, spec: LevelObject<'pickup'>) {
    super(world, spec, pickupSize);
  }

  override touch(): void {
    this.world.inventory.grant(this.spec.grants);
    this.announce('pickup');
    this.world.inventory.spend(this);
  }
}
