/** Areas that act on whoever is inside them. */

import type { Entity } from '../entity';
import type { Hero } from '../hero/hero';
import { crosses } from '../physics/lines';
import type { World } from '../world/world';
import { Prop } from './prop';

type FieldKind = 'nullfield' | 'jammer';
type Box = Pick<Entity, 'x' | 'y' | 'height'>;

/** A null field or a jammer. It does nothing itself: the hero asks whether one covers it. */
export class SuppressionField extends Prop<FieldKind> {
  /** Whether a working field of that kind covers the middle of an entity. */
  static covers(kind: FieldKind, entity: Entity): boolean {
    return SuppressionField.coversBox(kind, entity.world, entity);
  }

  static coversBox(kind: FieldKind, world: World, box: Box): boolean {
    const { fields } = world.registry;
    for (let index = 0; index < fields.length; index++) {
      const field = fields[index] as SuppressionField;
      if (field.kind === kind && field.contains(box.x, box.y - box.height / 2) && field.working) return true;
    }
    return false;
  }

  get working(): boolean {
    return !this.world.channels.powered(this.spec.channel);
  }

  /** Whether the middle of an entity went in and came out again, all in this tick. */
  wasCrossedBy({ lastX, lastY, x, y, height }: Entity): boolean {
    const from = lastY - height / 2;
    const to = y - height / 2;
    return (
      crosses(this, lastX, from, x, to) &&
      !this.contains(lastX, from) &&
      !this.contains(x, to) &&
      this.working
    );
  }

  private contains(x: number, y: number): boolean {
    return Math.abs(x - this.x) <= this.width / 2 && Math.abs(y - this.middleY) <= this.height / 2;
  }
}

export class Current extends Prop<'current'> {
  get flowing(): boolean {
    const { channel, inverted } = this.spec;
    return channel === '' || this.world.channels.powered(channel) !== inverted;
  }

  override touch(hero: Hero): void {
    if (!this.flowing) return;
    hero.driftX = this.spec.flow.x;
    hero.driftY = this.spec.flow.y;
  }
}
