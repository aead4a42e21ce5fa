import { Cell, type Facing } from '#level/level';
import { MachineGroup } from '#state';
import { Entity } from '../entity';
import { approach, perTick, snap } from '../maths';
import { tuning } from '../tuning';
import { floorUnder, moveX, moveY, noFloor, terrainFloor } from './collision';

/** Slower than this, water has stopped a body. */
const stillSpeed = 2;

/** What the hero and every enemy are made of: a box that falls, swims, collides and can be hurt. */
export abstract class Body extends Entity {
  override readonly machines = new MachineGroup();
  vx = 0;
  vy = 0;
  facing: Facing = 1;
  /** Where it points its weapon, as a unit vector. */
  aimX = 1;
  aimY = 0;
  /** The id of the solid underfoot, or `terrainFloor`, or `noFloor`. */
  floor = noFloor;
  inWater = false;
  /** The speed that currents add to this tick's move. */
  driftX = 0;
  driftY = 0;
  health = 1;
  /** Rises with each blow blocked or parried away. At `tuning.maxPosture` it breaks. */
  posture = 0;
  /** The ids of those whom the attack in progress has already met. */
  struck: readonly number[] = [];

  get onFloor(): boolean {
    return this.floor !== noFloor;
  }

  /** The platform that it stands on, if it does. */
  get ride(): Entity | undefined {
    const floor = this.floor > terrainFloor ? this.world.entity(this.floor) : undefined;
    return floor?.kind === 'platform' ? floor : undefined;
  }

  /** How deep water must be for it to count as in it. */
  protected get waist(): number {
    return this.height / 2;
  }

  /** Called when a moving solid leaves it no room. */
  abstract crush(): void;

  accelerate(speed: number, rate: number): void {
    this.vx = approach(this.vx, speed, perTick(rate));
  }

  fall(gravity: number = tuning.gravity, topSpeed: number = tuning.fallSpeed): void {
    this.vy = approach(this.vy, topSpeed, perTick(gravity));
  }

  drag(): void {
    this.vx = Math.abs(this.vx) < stillSpeed ? 0 : this.vx * tuning.waterDrag;
    this.vy = Math.abs(this.vy) < stillSpeed ? 0 : this.vy * tuning.waterDrag;
  }

  /** Pushes against `drag` just hard enough to settle at that velocity. */
  paddle(vx: number, vy: number): void {
    const share = 1 / tuning.waterDrag - 1;
    this.vx += vx * share;
    this.vy += vy * share;
  }

  /** Travels for one tick, and stops along any axis that is blocked. */
  move(): void {
    const dx = snap(perTick(this.vx + this.driftX));
    const dy = snap(perTick(this.vy + this.driftY));
    this.driftX = this.driftY = 0;
    if (dx !== 0 && !moveX(this, dx) && !this.slipPastWall(dx) && this.vx * dx > 0) this.vx = 0;
    if (dy !== 0 && !moveY(this, dy) && !(dy < 0 && this.slipPastCeiling()) && this.vy * dy > 0) this.vy = 0;
    this.sense();
  }

  /** Looks at what it stands on, and in. */
  sense(): void {
    this.floor = this.vy < 0 ? noFloor : floorUnder(this);
    this.inWater = this.world.terrain.has(Cell.water, this.x, this.y - this.waist);
  }

  /** A chance to step round the corner that stopped it. Returns whether it did. */
  protected slipPastWall(_dx: number): boolean {
    return false;
  }

  protected slipPastCeiling(): boolean {
    return false;
  }
}
