import { choice } from '#level/fields';
import { grantableMoves } from '#level/level';
import { objectForm, type SpecOf } from '#level/object-form';
import type { Hero } from '../hero/hero';
import type { World } from '../world/world';
import { defineProp, Prop } from './prop';

const trinketSize = { width: 16, height: 16 };
const pickupSize = { width: 20, height: 28 };

const cogForm = objectForm({
  type: 'cog',
  shape: 'figure',
  size: [1, 1],
  fields: {},
});

type CogSpec = SpecOf<typeof cogForm>;

export class Cog extends Prop<CogSpec> {
  constructor(world: World, spec: CogSpec) {
    super(world, spec, trinketSize);
  }

  /** A cog is kept at once: no death takes it back. */
  override collect(): void {
    const { world } = this;
    world.savePoint = { ...world.savePoint, cogs: [...world.savePoint.cogs, this.id] };
    this.announce('cog');
    this.remove();
  }
}

export const cog = defineProp(cogForm, Cog, { removedBy: 'take' });

const keyForm = objectForm({
  type: 'key',
  shape: 'figure',
  size: [1, 1],
  fields: {},
});

type KeySpec = SpecOf<typeof keyForm>;

export class Key extends Prop<KeySpec> {
  constructor(world: World, spec: KeySpec) {
    super(world, spec, trinketSize);
  }

  override get bankable(): boolean {
    return true;
  }

  override collect(hero: Hero): void {
    this.announce('key');
    this.world.inventory.takeKey(this, hero);
  }
}

export const key = defineProp(keyForm, Key, { removedBy: 'take' });

const pickupForm = objectForm({
  type: 'pickup',
  shape: 'figure',
  size: [1, 1],
  fields: { grants: choice(['echo', ...grantableMoves]) },
});

type PickupSpec = SpecOf<typeof pickupForm>;

/** Grants a move or, as `echo`, one more slot in the echo stack. */
export class Pickup extends Prop<PickupSpec> {
  constructor(world: World, spec: PickupSpec) {
    super(world, spec, pickupSize);
  }

  override collect(): void {
    this.world.inventory.grant(this.spec.grants);
    this.announce('pickup');
    this.world.inventory.spend(this);
  }
}

export const pickup = defineProp(pickupForm, Pickup, { removedBy: 'take' });

export type Gift = PickupSpec['grants'];
