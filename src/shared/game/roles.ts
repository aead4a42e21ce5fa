import type { Shot } from './combat/shot';
import type { CalledEcho } from './echoes/called-echo';
import type { Boss } from './enemies/bosses/boss';
import type { Hazard } from './enemies/bosses/hazard';
import type { Enemy } from './enemies/enemy';
import type { Entity } from './entity';
import type { Hero } from './hero/hero';
import type { Motion } from './motion';
import type { Body } from './physics/body';
import type { Face } from './physics/face';
import type { Crate } from './props/crate';
import type { SuppressionField } from './props/fields';
import type { Flood } from './props/flood';
import type { Prop } from './props/prop';
import type { Relay } from './props/relay';
import type { Scope } from './props/scope';

/** An entity, or the part of one that a search by place reads. */
export interface Listed {
  readonly gone: boolean;
}

/**
 * Entities, listed by what they can do. Each puts itself on its lists in `enlist`, so code that needs
 * something to stand on or to aim at takes a list, and never asks what class a thing is.
 */
export class Roles {
  /** The players' own heroes: player one's, then player two's. */
  readonly heroes: Hero[] = [];
  /** The echoes that are acting, oldest first. */
  readonly called: CalledEcho[] = [];
  /** What solids carry and push, and what may have weight. */
  readonly bodies: Body[] = [];
  /** The same, for searches by place. */
  readonly bodyMotions: Motion<Body>[] = [];
  /** What enemies go for, and their attacks hurt. */
  readonly targetable: Body[] = [];
  /** What the hero's attacks can strike. */
  readonly hittable: Entity[] = [];

  /** A tick steps the props, the crates, the called echoes, the heroes, and then these, in the order they came. */
  readonly others: Entity[] = [];
  /** Bosses are among them. */
  readonly enemies: Enemy[] = [];
  readonly bosses: Boss[] = [];
  readonly shots: Shot[] = [];
  readonly hazards: Hazard[] = [];

  readonly props: Prop[] = [];
  /** The props that have a `step`. Their motions, and the crates', say which are idle. */
  readonly activePropMotions: Motion<Prop>[] = [];
  readonly solids: Readonly<Face>[] = [];
  readonly crates: Crate[] = [];
  readonly crateMotions: Motion<Body>[] = [];
  readonly scopes: Scope[] = [];
  readonly relays: Relay[] = [];
  readonly fields: SuppressionField[] = [];
  readonly floods: Flood[] = [];
  /** The props that act on a hero who overlaps them, those that act on a crate too, and those that feel weight. */
  readonly touchable: Motion<Prop>[] = [];
  readonly propelling: Motion<Prop>[] = [];
  readonly pressable: Motion<Prop>[] = [];

  /** Every list above. */
  protected readonly lists: readonly Listed[][] = Object.values(this);

  static of(entities: readonly Entity[]): Roles {
    const roles = new Roles();
    for (const entity of entities) entity.enlist(roles);
    return roles;
  }
}
