/** The props that mark the way through a level. */
import { Cell, type LevelObject } from '#level/level';
import { tileSize } from '#shared/units';
import type { Entity } from '../entity';
import type { Hero } from '../hero/hero';
import { tuning } from '../tuning';
import type { World } from '../world/world';
import { Prop } from './prop';

/** Taller than a jump, so that it cannot be missed by leaping over it. */
const checkpointSize = { width: 24, height: 88 };
const exitSize = { width: 20, height: 40 };
const signSize = { width: 16, height: 20 };
/** How near a hero comes to a sign to read it. */
const readingRange = 40;

export class Checkpoint extends Prop<'checkpoint'> {
  constructor(world: World, spec: LevelObject<'checkpoint'>) {
    super(world, spec, checkpointSize);
    // It stops at a roof, so that it is not lit from the floor above.
    for (let rise = tileSize; rise < this.height; rise += tileSize) {
      if (world.terrain.has(Cell.solid, this.x, this.y - rise - 1)) this.height = rise;
    }
  }

  /** Whether a death comes back here. */
  get lit(): boolean {
    return this.world.savePoint.checkpoint === this.id;
  }

  override touch(hero: Hero): void {
    const { world } = this;
    if (this.lit && hero.health === tuning.health && !world.inventory.grewSince(world.savePoint)) return;
    if (!this.lit && isHeld(world.entity(world.savePoint.checkpoint))) return;
    hero.health = tuning.health;
    world.savePoint = world.inventory.savePointAt(this.id);
    world.events.push({ type: 'checkpoint', source: this.id, x: this.x, y: this.y - tileSize, dx: 0, dy: 0 });
  }
}

/** A lit checkpoint stays lit while a hero is at it, or two players at two would light them in turn for ever. */
function isHeld(checkpoint: Entity | undefined): boolean {
  return checkpoint?.world.heroes.some((hero) => hero.alive && hero.overlaps(checkpoint)) ?? false;
}

export class Exit extends Prop<'exit'> {
  constructor(world: World, spec: LevelObject<'exit'>) {
    super(world, spec, exitSize);
  }

  override touch(): void {
    if (this.world.finished) return;
    this.announce('exit');
    this.world.finish();
  }
}

export class Sign extends Prop<'sign'> {
  constructor(world: World, spec: LevelObject<'sign'>) {
    super(world, spec, signSize);
  }

  override get caption(): { readonly text: string } | undefined {
    return this.world.heroes.some((hero) => hero.overlaps(this, readingRange)) ? this.spec : undefined;
  }
}
