import { Entity } from '../entity';
import type { Hero } from '../hero/hero';
import { length, perTick, snap } from '../maths';
import { noIds } from '../motion';
import type { Body } from '../physics/body';
import { fits } from '../physics/collision';
import { isExposedTo } from '../physics/lines';
import type { Roles } from '../roles';
import type { SavedState } from '../saved-state';
import { tuning } from '../tuning';
import { type Blow, deliver } from './hit';
import { touchesHurtbox } from './hurtbox';

export interface ShotType extends Blow {
  readonly speed: number;
  /** How long it flies. */
  readonly ticks: number;
  readonly size: number;
}

/** A shot is the hero's, plain or charged; or an enemy's; or an enemy's that a parry sent back. */
export type ShotStyle = 'shot' | 'charged' | 'hostile' | 'returned';

/** A shot advances in steps no longer than the smallest shot, so it cannot skip a wall or a target. */
export const longestStep = 5;

/** Only a shot's core meets walls, so that a large one can be fired along a floor. */
export const coreSize = 5;

export class Shot extends Entity {
  readonly kind = 'shot';
  style: ShotStyle = 'shot';
  /** The id of whoever fired it. */
  owner = 0;
  vx = 0;
  vy = 0;
  damage = 0;
  strain = 0;
  unblockable = false;
  ticksLeft = 0;
  struck = noIds;
  /** How many times a scope has put it back. */
  rewinds = 0;

  /** Fires from `x`, `y` along the unit vector `dx`, `dy`. */
  static fire(
    owner: Entity,
    style: ShotStyle,
    type: ShotType,
    x: number,
    y: number,
    dx: number,
    dy: number,
  ): Shot {
    const shot = new Shot(owner.world, owner.world.registry.nextId());
    shot.placeAt(snap(x), snap(y + type.size / 2));
    shot.launch(owner, style, type, dx, dy);
    owner.world.registry.add(shot);
    return shot;
  }

  /** A hero's shot can be had back once, so that a scope cannot repeat it for ever. */
  override get bankable(): boolean {
    return this.style === 'hostile' || this.rewinds === 0;
  }

  enlist(roles: Roles): void {
    roles.shots.push(this);
    roles.others.push(this);
  }

  step(): void {
    if (--this.ticksLeft < 0) {
      this.remove();
      return;
    }
    const { style, motion } = this;
    const steps = Math.ceil(perTick(length(this.vx, this.vy)) / longestStep) || 1;
    for (let step = 0; step < steps && !this.gone && this.style === style; step++) {
      const { x, middleY } = this;
      motion.x += snap(perTick(this.vx) / steps);
      motion.y += snap(perTick(this.vy) / steps);
      if (style === 'hostile') this.meetTargetable(x, middleY);
      else this.meetHittable(style, x, middleY);
      if (!this.gone && !fits(this.world, this.x, this.middleY + coreSize / 2, coreSize, coreSize))
        this.burst();
    }
  }

  /** Having a shot of the hero's back costs the heat that firing it would. */
  override afterRewind(_ticks: number, by: Hero): void {
    this.rewinds++;
    if (this.style !== 'hostile')
      by.addHeat(this.style === 'shot' ? tuning.shot.heat : tuning.chargedShot.heat);
  }

  override save(): SavedState<Shot> {
    const { style, owner, vx, vy, damage, strain, unblockable, ticksLeft, struck, rewinds } = this;
    return { ...super.save(), style, owner, vx, vy, damage, strain, unblockable, ticksLeft, struck, rewinds };
  }

  private launch(owner: Entity, style: ShotStyle, type: ShotType, dx: number, dy: number): void {
    this.owner = owner.id;
    this.style = style;
    this.width = this.height = type.size;
    this.vx = dx * type.speed;
    this.vy = dy * type.speed;
    this.damage = type.damage;
    this.strain = type.strain;
    this.unblockable = type.unblockable ?? false;
    this.ticksLeft = type.ticks;
  }

  /** A shot is wider than its core, so it meets only what is exposed to the place that it came from. */
  private meetHittable(style: Exclude<ShotStyle, 'hostile'>, fromX: number, fromY: number): void {
    const { x, y, width, height, struck } = this;
    const target = this.world.registry.targets.find(x, y, width, height, struck, fromX, fromY);
    if (!target) return;
    this.struck = [...this.struck, target.id];
    const outcome = deliver(target, style, this, this.vx);
    if (outcome === 'blocked' || (outcome === 'landed' && style !== 'charged')) this.burst();
  }

  private meetTargetable(fromX: number, fromY: number): void {
    const { targetable } = this.world.registry;
    for (let index = 0; index < targetable.length; index++) {
      const target = targetable[index] as Body;
      if (!touchesHurtbox(target, this.x, this.y, this.width, this.height, 0, 0)) continue;
      if (!isExposedTo(target, fromX, fromY)) continue;
      const outcome = deliver(target, 'shot', this, this.vx);
      if (outcome === 'missed') continue;
      if (outcome === 'parried') this.sendBack(target);
      else this.burst();
      return;
    }
  }

  /** It flies at whoever fired it or, if they are gone, back the way it came. */
  private sendBack(target: Body): void {
    const owner = this.world.entity(this.owner);
    const dx = owner ? owner.x - this.x : -this.vx;
    const dy = owner ? owner.middleY - this.middleY : -this.vy;
    const distance = length(dx, dy) || 1;
    this.world.registry.enemies.find((enemy) => enemy === owner)?.strain(tuning.parryStrain);
    this.launch(target, 'returned', tuning.returnedShot, dx / distance, dy / distance);
  }

  private burst(): void {
    const speed = length(this.vx, this.vy) || 1;
    this.announce('shotBurst', this.vx / speed, this.vy / speed);
    this.remove();
  }
}
