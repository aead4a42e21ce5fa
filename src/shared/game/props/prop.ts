import { footOf } from '#level/geometry';
import type { LevelObject, ObjectType } from '#level/level';
import { type Box, Entity } from '../entity';
import type { Hero } from '../hero/hero';
import { snap } from '../maths';
import type { World } from '../world/world';

interface Size {
  readonly width: number;
  readonly height: number;
}

/** An entity that comes from a level object and is not alive. */
export abstract class Prop<Type extends ObjectType = ObjectType> extends Entity {
  readonly kind: Type;

  /** A figure has a size of its own, and stands on the object's bottom edge. Anything else fills the object. */
  constructor(
    world: World,
    readonly spec: LevelObject<Type>,
    { width, height }: Size = spec,
  ) {
    super(world, spec.id);
    this.kind = spec.type;
    this.width = Math.round(width);
    this.height = Math.round(height);
    const { x, y } = footOf(spec);
    this.placeAt(snap(x), snap(y));
  }

  step(): void {}

  /** Called on each tick that a living hero overlaps it, once that hero has moved. */
  touch?(hero: Hero): void;

  /** Whether it could soon be the death of someone who stood still in that box. */
  endangers?(box: Box): boolean;
}
