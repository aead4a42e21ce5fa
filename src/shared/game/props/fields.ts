/** Areas that act on whoever is inside them. */

import { flag } from '#level/fields';
import type { LevelObject, Rectangle } from '#level/level';
import { channel, distance } from '#level/object-fields';
import { objectForm, type SpecOf } from '#level/object-form';
import { t } from '#words';
import type { Box, Entity } from '../entity';
import type { Body } from '../physics/body';
import { crosses } from '../physics/lines';
import type { Roles } from '../roles';
import type { World } from '../world/world';
import { AreaProp } from './area';
import { defineProp, type Obstacle, Prop } from './prop';

type Suppressed = 'echoes' | 'fire';

/** Whether a working field that suppresses something covers the middle of a box. */
export function isSuppressed(what: Suppressed, world: World, box: Box): boolean {
  const { fields } = world.registry;
  for (let index = 0; index < fields.length; index++) {
    const field = fields[index] as SuppressionField;
    if (field.suppresses === what && field.covers(box) && field.working) return true;
  }
  return false;
}

/** It forbids something to whoever it covers. It is off while its channel is powered. */
export abstract class SuppressionField extends AreaProp<LevelObject & { readonly channel: string }> {
  abstract readonly suppresses: Suppressed;

  get working(): boolean {
    return !this.world.channels.powered(this.spec.channel);
  }

  override enlist(roles: Roles): void {
    super.enlist(roles);
    roles.fields.push(this);
  }

  /** Whether the middle of an entity went in and came out again, all in this tick. */
  wasCrossedBy(entity: Entity): boolean {
    const { lastX, lastY, x, y, height } = entity.motion;
    // Nearly always it is far off, and this is the cheapest way to tell.
    if (
      Math.abs(x - this.motion.x) > this.motion.width / 2 + Math.abs(x - lastX) ||
      this.covers(entity.motion)
    )
      return false;
    if (this.covers({ x: lastX, y: lastY, width: 0, height })) return false;
    return crosses(this, lastX, lastY - height / 2, x, y - height / 2) && this.working;
  }
}

const nullfieldForm = objectForm({
  type: 'nullfield',
  colour: '#f6f4fa',
  shape: 'area',
  size: [2, 4],
  fields: { channel },
});

/** Erases echoes, and forbids new ones. */
export class NullField extends SuppressionField {
  readonly suppresses = 'echoes';

  override get obstacle(): Obstacle | undefined {
    return this.working ? 'erasesEchoes' : undefined;
  }
}

export const nullfield = defineProp(nullfieldForm, NullField);

const jammerForm = objectForm({
  type: 'jammer',
  colour: '#e4f23c',
  shape: 'area',
  size: [6, 4],
  fields: { channel },
});

/** Switches Fire and charging off. */
export class Jammer extends SuppressionField {
  readonly suppresses = 'fire';
}

export const jammer = defineProp(jammerForm, Jammer);

/** In tiles a second. */
const fastestFlow = 40;

const currentForm = objectForm({
  type: 'current',
  shape: 'area',
  size: [6, 3],
  fields: { flowX: distance(0, fastestFlow), flowY: distance(0, fastestFlow), channel, inverted: flag },
  carry: ({ flowX, flowY, ...rest }) => ({ flow: { x: flowX, y: flowY }, ...rest }),
  holds: 'fall',
  check: ({ flow }) =>
    flow.x === 0 && flow.y === 0
      ? [t('It does not flow.'), t('Set its flowX or flowY, in tiles a second.')]
      : undefined,
});

type CurrentSpec = SpecOf<typeof currentForm>;

/**
 * Carries whoever is in it, in pixels a second. With a channel it flows only while that is powered
 * (unpowered, if `inverted`), so two in one place make a current that a switch turns round.
 */
export class Current extends Prop<CurrentSpec> {
  get flowing(): boolean {
    const { channel, inverted } = this.spec;
    return channel === '' || this.world.channels.powered(channel) !== inverted;
  }

  override perches(): Rectangle[] {
    return this.spec.flow.y < 0 ? [this.spec] : [];
  }

  override propel(body: Body): void {
    if (!this.flowing) return;
    body.driftX = this.spec.flow.x;
    body.driftY = this.spec.flow.y;
  }
}

export const current = defineProp(currentForm, Current);
