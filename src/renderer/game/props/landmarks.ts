/** The props that mark the way through a level. */
import type { LevelObject } from '../../../shared/level/level';
import type { Hero } from '../hero/hero';
import { tuning } from '../tuning';
import type { World } from '../world/world';
import { Prop } from './prop';

/** Taller than a jump, so that it cannot be missed by leaping over it. */
const checkpointHeight = 88;

export class Checkpoint extends Prop<'checkpoint'> {
  constructor(world: World, spec: LevelObject<'checkpoint'>) {
    super(world, spec, 24, checkpointHeight);
  }

  /** Whether a death comes back here. */
  get lit(): boolean {
    return this.world.foothold.checkpoint === this.id;
  }

  override touch(hero: Hero): void {
    const { world } = this;
    if (this.lit && hero.health === tuning.health && !world.haul.grewSince(world.foothold)) return;
    hero.health = tuning.health;
    world.foothold = world.haul.footholdAt(this.id);
    world.events.push({ type: 'checkpoint', source: this.id, x: this.x, y: this.y - 16, dx: 0, dy: 0 });
  }
}

export class Exit extends Prop<'exit'> {
  constructor(world: World, spec: LevelObject<'exit'>) {
    super(world, spec, 20, 40);
  }

  override touch(): void {
    if (this.world.finished) return;
    this.announce('exit');
    this.world.finish();
  }
}

export class Sign extends Prop<'sign'> {
  constructor(world: World, spec: LevelObject<'sign'>) {
    super(world, spec, 16, 20);
  }

  /** Whether a hero is near enough to read it. */
  get beingRead(): boolean {
    return this.world.heroes.some((hero) => hero.overlaps(this, 40));
  }
}
