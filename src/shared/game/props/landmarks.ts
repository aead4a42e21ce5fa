/** The props that mark the way through a level. */

import { type Field, text } from '#level/fields';
import { Cell, isForTwo } from '#level/level';
import { facing } from '#level/object-fields';
import { objectForm, type SpecOf } from '#level/object-form';
import { likelyMeant, PropertyFault, plainName } from '#level/problem';
import { actions, aids } from '#shared/command';
import { tileSize } from '#shared/units';
import { msg, t } from '#words';
import type { Entity } from '../entity';
import type { Hero } from '../hero/hero';
import { tuning } from '../tuning';
import type { World } from '../world/world';
import { defineProp, Prop } from './prop';

/** Taller than a jump, so that it cannot be missed by leaping over it. */
const checkpointSize = { width: 24, height: 88 };
const exitSize = { width: 20, height: 40 };
const signSize = { width: 16, height: 20 };
/** How near a hero comes to a sign to read it. */
const readingRange = 40;

const checkpointForm = objectForm({
  type: 'checkpoint',
  shape: 'figure',
  size: [1, 2],
  fields: { facing: facing('right') },
  arrival: 'later',
});

type CheckpointSpec = SpecOf<typeof checkpointForm>;

export class Checkpoint extends Prop<CheckpointSpec> {
  constructor(world: World, spec: CheckpointSpec) {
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

  override collect(hero: Hero): void {
    const { world } = this;
    if (world.party.awaitedAt(this)) return;
    world.inventory.shareKeys(hero);
    if (this.lit && hero.health === tuning.health && !world.inventory.grewSince(world.savePoint)) return;
    if (!this.lit && isHeld(world.entity(world.savePoint.checkpoint))) return;
    for (const healed of isForTwo(world.level) ? world.heroes : [hero]) healed.health = tuning.health;
    world.savePoint = world.inventory.savePointAt(this.id);
    world.events.push({ type: 'checkpoint', source: this.id, x: this.x, y: this.y - tileSize, dx: 0, dy: 0 });
  }
}

export const checkpoint = defineProp(checkpointForm, Checkpoint);

/** A lit checkpoint stays lit while a hero is at it, or two players at two would light them in turn for ever. */
function isHeld(checkpoint: Entity | undefined): boolean {
  return checkpoint?.world.heroes.some((hero) => hero.alive && hero.overlaps(checkpoint)) ?? false;
}

const exitForm = objectForm({
  type: 'exit',
  shape: 'figure',
  size: [2, 3],
  fields: {},
});

type ExitSpec = SpecOf<typeof exitForm>;

export class Exit extends Prop<ExitSpec> {
  constructor(world: World, spec: ExitSpec) {
    super(world, spec, exitSize);
  }

  override collect(): void {
    if (this.world.finished || this.world.party.awaitedAt(this)) return;
    this.announce('exit');
    this.world.finish();
  }
}

export const exit = defineProp(exitForm, Exit);

/** An action's name in braces, such as `{jump}`, is shown as the player's own key or button. */
export const signText: Field<string> = {
  ...text(),
  parse: (written) =>
    text()
      .parse(written)
      .replace(/\{(\w+)\}/g, (braced, name: string) => {
        const action = likelyMeant(name, [...actions, ...aids]);
        if (action === undefined) return braced;
        if (action === plainName(name)) return `{${action}}`;
        throw new PropertyFault(
          msg('{subject} has {written}, which is no action.', { written: braced }),
          t('Did you mean {meant}?', { meant: `{${action}}` }),
        );
      }),
};

const signForm = objectForm({
  type: 'sign',
  shape: 'figure',
  size: [1, 1],
  fields: { text: signText },
  cosmetic: true,
});

type SignSpec = SpecOf<typeof signForm>;

export class Sign extends Prop<SignSpec> {
  constructor(world: World, spec: SignSpec) {
    super(world, spec, signSize);
  }

  override get caption(): { readonly text: string } | undefined {
    return this.world.heroes.some((hero) => hero.overlaps(this, readingRange)) ? this.spec : undefined;
  }
}

export const sign = defineProp(signForm, Sign);
