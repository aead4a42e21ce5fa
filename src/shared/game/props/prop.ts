import { footOf } from '#level/geometry';
import type { LevelObject, Rectangle, Size } from '#level/level';
import type { ObjectForm } from '#level/object-form';
import { type Box, Entity } from '../entity';
import type { Hero } from '../hero/hero';
import type { Kind, KindTraits } from '../kind';
import { snap } from '../maths';
import type { Motion } from '../motion';
import type { Body } from '../physics/body';
import type { Roles } from '../roles';
import type { Saveable } from '../saved-state';
import type { World } from '../world/world';
import type { Rhythm } from './rhythm';

/** Props step before heroes and enemies, so they see power from those only if it lasts into the next tick. */
export const leastPowerTicks = 2;

export type Obstacle = 'barrier' | 'breakable' | 'erasesEchoes';

/** An entity that comes from a level object and is not alive. */
export abstract class Prop<Spec extends LevelObject = LevelObject> extends Entity {
  declare readonly motion: Motion<Prop>;
  readonly kind: string;

  /** A figure has a size of its own, and stands on the object's bottom edge. Anything else fills the object. */
  constructor(
    world: World,
    override readonly spec: Spec,
    { width, height }: Size = spec,
  ) {
    super(world, spec.id);
    this.kind = spec.type;
    this.width = Math.round(width);
    this.height = Math.round(height);
    const { x, y } = footOf(spec);
    this.placeAt(snap(x), snap(y));
  }

  /** How far it goes from its place in the level. */
  get range(): number {
    return 0;
  }

  /** The cycle that it goes through by the clock, if it has one. */
  get rhythm(): Rhythm | undefined {
    return undefined;
  }

  /** Whether it is on its way to being different, with nobody touching it. */
  get changing(): boolean {
    return false;
  }

  /** Whether it is powering a channel. */
  get on(): boolean {
    return false;
  }

  /** What it does to a hero who tries to go through its place in the level. */
  get obstacle(): Obstacle | undefined {
    return undefined;
  }

  /** The words that it has for a player now. */
  get caption(): { readonly text: string } | undefined {
    return undefined;
  }

  /** Its place in the level, since an open door has no size and a platform has a track. */
  override get site(): Box {
    const { width, height } = this.spec;
    return { ...footOf(this.spec), width, height };
  }

  enlist(roles: Roles): void {
    const { motion } = this;
    roles.props.push(this);
    if (this.step !== Prop.prototype.step) roles.activePropMotions.push(motion);
    if (this.propel || this.touch || this.collect) roles.touchable.push(motion);
    if (this.propel) roles.propelling.push(motion);
    if (this.pressInPassing) roles.pressable.push(motion);
    if (this.takeHit) roles.hittable.push(this);
  }

  step(): void {}

  /** Everywhere that it can hold the hero up, at one time or another. The route finder plans by it. */
  perches(): Rectangle[] {
    return [];
  }

  // These three are called on each tick that something overlaps it, once that has moved.
  /** For a living hero, a called echo or a crate. */
  propel?(body: Body): void;
  /** For a living hero or a called echo. */
  touch?(hero: Hero): void;
  /** For a player's own hero alone. */
  collect?(hero: Hero): void;

  /** Called when something with weight overlaps it in the middle of a move, too briefly for its `step` to see. */
  pressInPassing?(): void;

  /** Whether it could soon be the death of someone who stood still in that box. */
  endangers?(box: Box): boolean;
}

/** Joins a prop's form to its class. It does not compile if the class has a field that it does not save. */
export function defineProp<Type extends string, Spec extends LevelObject, Made extends Prop>(
  form: ObjectForm<Type, Spec>,
  Class: new (world: World, spec: NoInfer<Spec>) => Made & Saveable<Made>,
  traits: KindTraits = {},
): Kind<Type, Spec, Made> {
  return { ...form, ...traits, create: (world, spec) => new Class(world, spec) };
}
