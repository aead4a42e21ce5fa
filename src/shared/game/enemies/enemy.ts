import { footOf } from '#level/geometry';
import type { Facing, LevelObject } from '#level/level';
import { channel, facing } from '#level/object-fields';
import { objectForm } from '#level/object-form';
import { tileSize } from '#shared/units';
import type { Machine } from '#state';
import type { Blow, Hit } from '../combat/hit';
import { everywhere } from '../entity';
import type { Kind } from '../kind';
import { approach, length, snap } from '../maths';
import { Body } from '../physics/body';
import { fitsShifted, nudgeSideways } from '../physics/collision';
import { inSight } from '../physics/lines';
import { Roles } from '../roles';
import type { Saveable, SavedState } from '../saved-state';
import { tuning } from '../tuning';
import type { World } from '../world/world';
import type { AnyEnemyChart, EnemyData, EnemyEvents, EnemyTag } from './traits';

/** An enemy powers its channel for good once it, and every other enemy on that channel, is defeated. */
export type EnemySpec = LevelObject & { readonly facing: Facing; readonly channel: string };

/** What all enemies of one kind share. */
export interface SpeciesTraits<Type extends string = string> {
  /** Its Type in Tiled, in lower case. */
  readonly type: Type;
  /** The level format that added it, if not the first. */
  readonly since?: number;
  readonly width: number;
  readonly height: number;
  readonly health: number;
  /** What it moves through. Only on the ground, or stranded out of water, does it fall. */
  readonly medium: 'ground' | 'air' | 'water';
  /** Divides all strain on its posture. One, unless given. */
  readonly poise?: number;
  /** What the finisher takes from it. All its health, unless given. */
  readonly finisher?: number;
  /** It takes no notice of the hero, so it does not start the combat music. */
  readonly passive?: boolean;
  /** A level may need it to get on. Unless it guards a channel, no checkpoint saves its defeat. */
  readonly isTool?: boolean;
  readonly chart: AnyEnemyChart;
}

/** The class of its body, if that needs fields which the usual one lacks. It must save them. */
export interface OwnBody<Made> {
  readonly body?: new (world: World, spec: EnemySpec, species: SpeciesTraits) => Made & Saveable<Made>;
}

export type Species<Type extends string = string> = Kind<Type, EnemySpec, Enemy> & SpeciesTraits<Type>;

const postureRecovery = 0.15;
/** Posture starts to recover this long after the last strain. */
const restTicks = 90;
const combatRange = 200;
/** How much nearer a decoy counts as being: more than any distance at which an enemy is awake. */
const preference = 2000;

/** A body with a brain in place of a player. */
export class Enemy extends Body {
  readonly kind: string;
  readonly brain: Machine<Enemy, string, EnemyEvents, EnemyData, EnemyTag>;
  /** Where it returns to. At first, that is where the level put it. */
  homeX: number;
  homeY: number;
  /** How far it is through its pattern of attacks. */
  beat = 0;
  restTicks = 0;

  constructor(
    world: World,
    override readonly spec: EnemySpec,
    readonly species: SpeciesTraits,
  ) {
    super(world, spec.id);
    this.kind = spec.type;
    this.brain = this.machines.add(species.chart, this as Enemy);
    this.width = species.width;
    this.height = species.height;
    this.health = species.health;
    this.facing = this.aimX = spec.facing;
    const { x, y } = footOf(spec);
    this.placeAt(snap(x), snap(y));
    // It may be wider than its object, and so be placed partly in a wall that would hold it fast.
    if (!fitsShifted(this, 0, 0)) nudgeSideways(this, this.width / 2, 0);
    this.homeX = this.lastX = this.x;
    this.homeY = this.y;
  }

  /** It does not sleep on a platform, which would go on without it. */
  override get reach(): number {
    return this.ride ? everywhere : 0;
  }

  override get bankable(): boolean {
    return !this.isBoss;
  }

  override get powers(): string {
    return this.spec.channel;
  }

  get isBoss(): boolean {
    return false;
  }

  /** Whom it goes for: the nearest that it can target, living if there is one. */
  get target(): Body {
    const { targetable } = this.world.registry;
    let best = targetable[0] as Body;
    for (let index = 1; index < targetable.length; index++) {
      const other = targetable[index] as Body;
      if (other.alive && (!best.alive || this.remotenessOf(other) < this.remotenessOf(best))) best = other;
    }
    return best;
  }

  /** Whether it is near a hero, and has noticed one or has just been struck. */
  get engaged(): boolean {
    const roused = !this.brain.bottom.hasTag('calm') || this.restTicks > 0;
    return roused && !this.species.passive && this.distanceTo(this.target) < combatRange;
  }

  distanceTo(other: Body): number {
    const { motion } = this;
    const { x, y, height } = other.motion;
    return length(x - motion.x, y - height / 2 - (motion.y - motion.height / 2));
  }

  override enlist(roles: Roles): void {
    super.enlist(roles);
    roles.enemies.push(this);
    roles.hittable.push(this);
    roles.others.push(this);
  }

  step(): void {
    this.brain.step();
    if (this.restTicks > 0) this.restTicks--;
    else if (this.posture > 0 && !this.brain.holdsTag('broken'))
      this.posture = approach(this.posture, 0, postureRecovery);
    this.travel();
  }

  override takeHit(hit: Hit): void {
    this.brain.send('hit', hit);
  }

  override attractsAim(): boolean {
    return true;
  }

  strain(amount: number): void {
    this.posture = Math.min(tuning.maxPosture, this.posture + amount / (this.species.poise ?? 1));
    this.restTicks = restTicks;
  }

  suffer({ damage, strain }: Blow): void {
    this.strain(strain);
    this.health = Math.max(0, this.health - damage);
    if (this.health === 0) this.crush();
  }

  crush(): void {
    if (this.gone) return;
    this.health = 0;
    this.announce('enemyDeath', this.vx, this.vy);
    if (this.species.isTool && this.spec.channel === '') this.remove();
    else this.world.inventory.spend(this);
    if (this.lastOnChannel) this.world.channels.latch(this.spec.channel);
  }

  override save(): SavedState<Enemy> {
    const { homeX, homeY, beat, restTicks } = this;
    return { ...super.save(), homeX, homeY, beat, restTicks };
  }

  /** Whether it is wired, and no other enemy on its channel is left. */
  protected get lastOnChannel(): boolean {
    const { channel } = this.spec;
    const shares = (other: Enemy): boolean => other !== this && !other.gone && other.spec.channel === channel;
    return channel !== '' && !Roles.of(this.world.entities).enemies.some(shares);
  }

  /** It goes for the target that has the least of this. */
  protected remotenessOf(target: Body): number {
    const distance = this.distanceTo(target);
    if (!target.isDecoy) return distance;
    // A decoy that it can see comes before any hero, and one that it cannot see after.
    const lures = distance < tuning.call.lureRange && inSight(this, target);
    return distance + (lures ? -preference : preference);
  }

  protected travel(): void {
    const { medium } = this.species;
    if (medium === 'air' || (medium === 'water' && this.inWater)) this.drag();
    else this.fall();
    this.move();
    if (this.motion.y - this.motion.height > this.world.terrain.height) this.crush();
  }
}

export function defineEnemy<Type extends string, Made extends Enemy = Enemy>(
  definition: SpeciesTraits<Type> & OwnBody<Made>,
): Species<Type> {
  const { type, height, medium, body: Class = Enemy } = definition;
  const form = objectForm({
    type,
    shape: 'figure',
    size: [1, Math.ceil(height / tileSize)],
    fields: { facing: facing('left'), channel },
    colour: '#e8384f',
    latches: () => true,
    needsWater: medium === 'water',
  });
  return { ...form, ...definition, create: (world, spec) => new Class(world, spec, definition) };
}
