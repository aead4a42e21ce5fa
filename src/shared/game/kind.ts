import type { LevelObject } from '#level/level';
import type { ObjectForm } from '#level/object-form';
import type { Entity } from './entity';
import type { World } from './world/world';

export interface KindTraits {
  /** Once used up it is still made after a death, since it has something to show. */
  readonly outlastsUse?: boolean;
  /** How the hero can be rid of it. A waypoint can ask for either. */
  readonly removedBy?: 'take' | 'break';
}

/** All that there is to one kind of level object: how it is written in Tiled, and what it becomes in play. */
export interface Kind<Type extends string = string, Spec extends LevelObject = LevelObject, Made = Entity>
  extends ObjectForm<Type, Spec>,
    KindTraits {
  create(world: World, spec: Spec): Made;
}
