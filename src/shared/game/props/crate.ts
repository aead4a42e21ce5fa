import { footOf } from '#level/geometry';
import type { LevelObject } from '#level/level';
import { objectForm } from '#level/object-form';
import { tileSize } from '#shared/units';
import { t } from '#words';
import { deliver } from '../combat/hit';
import { endOfTime } from '../entity';
import type { Kind } from '../kind';
import { approach, clamp, perTick, snap } from '../maths';
import { type Motion, terrainFloor } from '../motion';
import { Body } from '../physics/body';
import { moveX, moveY } from '../physics/collision';
import { Face } from '../physics/face';
import { depthAt } from '../physics/water';
import type { Roles } from '../roles';
import type { SavedState } from '../saved-state';
import type { World } from '../world/world';
import type { Prop } from './prop';

const sides = { least: tileSize, most: 6 * tileSize };
/** The share of its height that lies under water when it floats. */
const sunkShare = 0.625;
const riseSpeed = 60;
const buoyancy = 1500;
/** Landing faster than this is heard, and wounds an enemy underneath. */
const hardLanding = 200;
export const fallingBlow = { damage: 3, strain: 60 };

const crateForm = objectForm({
  type: 'crate',
  colour: '#a8642c',
  since: 2,
  shape: 'area',
  size: [2, 2],
  fields: {},
  holds: 'wall',
  check: ({ width, height }) =>
    Math.min(width, height) < sides.least || Math.max(width, height) > sides.most
      ? [t('It is the wrong size for a crate.'), t('Make each side from 1 to 6 tiles.')]
      : undefined,
});

/** A box that is shoved by walking into it. It is a body, so it falls and has weight, and also a wall to others. */
export class Crate extends Body {
  readonly kind = 'crate';
  readonly face: Readonly<Face> = new Face(this);

  constructor(
    world: World,
    override readonly spec: LevelObject,
  ) {
    super(world, spec.id);
    this.width = Math.round(spec.width);
    this.height = Math.round(spec.height);
    const { x, y } = footOf(spec);
    this.placeAt(snap(x), snap(y));
    this.face.follow(this.motion, 'all');
  }

  override get wearsLedges(): boolean {
    return true;
  }

  override get standsOnEchoes(): boolean {
    return true;
  }

  override get isRide(): boolean {
    return true;
  }

  override get bankable(): boolean {
    return true;
  }

  protected override get waist(): number {
    return Math.round(this.height * sunkShare);
  }

  override enlist(roles: Roles): void {
    super.enlist(roles);
    roles.solids.push(this.face);
    roles.crates.push(this);
    roles.crateMotions.push(this.motion);
  }

  step(): void {
    const { inWater } = this.motion;
    if (inWater) this.float();
    else if (this.onFloor) this.vy = 0;
    else this.fall();
    const dx = snap(perTick(this.driftX));
    const dy = snap(perTick(this.vy + (this.onFloor && this.driftY > 0 ? 0 : this.driftY)));
    this.driftX = this.driftY = 0;
    const { y } = this;
    if (dx !== 0 || dy !== 0) this.carry(dx, dy);
    if (this.y !== y + dy) this.stopShort();
    this.sense();
    if (this.inWater && !inWater && this.vy > hardLanding) this.announce('splash', 0, this.vy);
    this.meetSurroundings();
    if (this.top > this.world.terrain.height) this.crush();
    if (this.isAtRest()) this.idleUntil(endOfTime);
  }

  /** Moves it on to the next whole pixel, so that it drops into a gap of just its width. Returns whether it moved. */
  shove(direction: number): boolean {
    if (!this.onFloor && !this.inWater) return false;
    const { x } = this;
    this.carry(direction > 0 ? Math.floor(x) + 1 - x : Math.ceil(x) - 1 - x, 0);
    this.sense();
    return this.x !== x;
  }

  /** It takes along whatever stands on it, and stops at any other body, so that it never crushes a hero. */
  override carry(dx: number, dy: number): void {
    this.stopIdling();
    if (dy < 0) this.liftWhatIsAbove(this.top + dy);
    const { x } = this;
    if (dy !== 0) moveY(this.motion, this.roomAmongBodies(0, dy));
    if (dx !== 0) moveX(this.motion, this.roomAmongBodies(dx, 0));
    this.face.follow(this.motion, 'all');
    const { bodyMotions } = this.world.registry;
    for (let index = 0; index < bodyMotions.length; index++) {
      const { floor, y, owner } = bodyMotions[index] as Motion<Body>;
      // A scope may have moved this crate above one that has yet to notice that its floor is gone.
      if (floor === this.id && y < this.y) owner.carry(this.x - x, this.top - y);
    }
  }

  override meetSurroundings(): void {
    super.meetSurroundings();
    // A solid that has pushed it calls this too.
    if (!this.gone) this.face.follow(this.motion, 'all');
    const { propelling } = this.world.registry;
    for (let index = 0; index < propelling.length; index++) {
      const place = propelling[index] as Motion<Prop>;
      if (this.motion.overlaps(place)) place.owner.propel?.(this);
    }
  }

  crush(): void {
    if (this.gone) return;
    this.health = 0;
    this.announce('crateBreak', this.width, this.height);
    this.face.follow(this.motion, 'none');
    this.remove();
  }

  protected override load(state: SavedState<Body>): void {
    super.load(state);
    this.face.follow(this.motion, this.gone ? 'none' : 'all');
  }

  /** Whether it stands still on dry terrain, where no spring, current or flood can get at it. */
  private isAtRest(): boolean {
    const { motion } = this;
    if (motion.floor !== terrainFloor || motion.inWater || motion.vy !== 0) return false;
    const { propelling } = this.world.registry;
    for (let index = 0; index < propelling.length; index++) {
      const place = propelling[index] as Motion<Prop>;
      if (place.overlaps(motion) || place.owner.range > 0) return false;
    }
    return true;
  }

  /** Rises until its waterline is at the surface, and rests just there. */
  private float(): void {
    // A flood's surface carries it too, so that share of the way is not for it to rise.
    const depth = depthAt(this.world, this.x, this.y - this.waist) + perTick(this.driftY);
    const mostRise = clamp(depth / perTick(1), 0, riseSpeed);
    // A throw from a spring is left to carry it out.
    if (this.vy >= -riseSpeed)
      this.vy = Math.max(approach(this.vy, -riseSpeed, perTick(buoyancy)), -mostRise);
    else this.drag();
  }

  /** Before it rises to a new top, so that nothing there is in the way. */
  private liftWhatIsAbove(top: number): void {
    for (const body of this.world.registry.bodies) {
      const isInTheWay =
        body.y > top && body.y <= this.top && body.left < this.right && body.right > this.left;
      if (isInTheWay && body.alive) body.carry(0, top - body.y);
    }
  }

  private stopShort(): void {
    if (this.vy > hardLanding) {
      this.announce('crateLand', this.width, this.vy);
      for (const enemy of this.world.registry.enemies) {
        if (enemy.top === this.y && enemy.overlaps(this, 1)) deliver(enemy, 'dive', fallingBlow, 0);
      }
    }
    this.vy = 0;
  }

  /** How much of a move along one axis is free of other bodies. */
  private roomAmongBodies(dx: number, dy: number): number {
    const { left, right, top, y } = this;
    const { bodyMotions } = this.world.registry;
    let room = Math.abs(dx + dy);
    for (let index = 0; index < bodyMotions.length; index++) {
      const other = bodyMotions[index] as Motion<Body>;
      const otherLeft = other.x - other.width / 2;
      const otherRight = other.x + other.width / 2;
      const otherTop = other.y - other.height;
      const isInLine = dx === 0 ? otherLeft < right && otherRight > left : otherTop < y && other.y > top;
      const gapAcross = dx > 0 ? otherLeft - right : left - otherRight;
      const gapDown = dy > 0 ? otherTop - y : top - other.y;
      const gap = dx === 0 ? gapDown : gapAcross;
      if (isInLine && gap >= 0 && gap < room && other.owner.alive) room = gap;
    }
    return Math.sign(dx + dy) * room;
  }
}

export const crate: Kind<'crate', LevelObject, Crate> = {
  ...crateForm,
  create: (world, spec) => new Crate(world, spec),
};
