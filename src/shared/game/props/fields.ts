/** Areas that act on whoever is inside them. */
import type { Entity } from '../entity';
import type { Hero } from '../hero/hero';
import type { World } from '../world/world';
import { Prop } from './prop';

type FieldKind = 'nullfield' | 'jammer';
type Box = Pick<Entity, 'x' | 'y' | 'height'>;

/** A null field or a jammer. It does nothing itself: the hero asks whether one covers it. */
export class Field extends Prop<FieldKind> {
  /** Whether a working field of that kind covers the middle of an entity. */
  static covers(kind: FieldKind, entity: Entity): boolean {
    return Field.coversBox(kind, entity.world, entity);
  }

  static coversBox(kind: FieldKind, world: World, box: Box): boolean {
    const { fields } = world.roster;
    for (let index = 0; index < fields.length; index++) {
      const field = fields[index] as Field;
      if (field.kind !== kind || Math.abs(box.x - field.x) > field.width / 2) continue;
      if (Math.abs(box.y - box.height / 2 - field.middleY) <= field.height / 2 && field.working) return true;
    }
    return false;
  }

  get working(): boolean {
    return !this.world.channels.powered(this.spec.channel);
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
