import { Cell, type Facing } from '#level/level';
import { MachineGroup } from '#state';
import { Entity } from '../entity';
import { approach, perTick, snap } from '../maths';
import { type Motion, noFloor, noIds, terrainFloor } from '../motion';
import type { Prop } from '../props/prop';
import type { Roles } from '../roles';
import type { SavedState } from '../saved-state';
import { tuning } from '../tuning';
import { floorUnder, moveX, moveY } from './collision';
import { firstTile } from './terrain';
import { floodAt } from './water';

/** Slower than this, water has stopped a body. */
const stillSpeed = 2;

/** What heroes, enemies and crates are made of: a box that falls, swims, collides and can be hurt. */
export abstract class Body extends Entity {
  declare readonly motion: Motion<Body>;
  override readonly machines = new MachineGroup();
  facing: Facing = 1;
  /** Where it points its weapon, as a unit vector. */
  aimX = 1;
  aimY = 0;
  health = 1;
  /** Rises with each blow blocked or parried away. At `tuning.maxPosture` it breaks. */
  posture = 0;
  /** The ids of those whom the attack in progress has already met. */
  struck = noIds;

  get vx(): number {
    return this.motion.vx;
  }
  set vx(vx: number) {
    this.motion.vx = vx;
  }

  get vy(): number {
    return this.motion.vy;
  }
  set vy(vy: number) {
    this.motion.vy = vy;
    this.stopIdling();
  }

  /** The speed that currents add to this tick's move. */
  get driftX(): number {
    return this.motion.driftX;
  }
  set driftX(driftX: number) {
    this.motion.driftX = driftX;
    this.stopIdling();
  }

  get driftY(): number {
    return this.motion.driftY;
  }
  set driftY(driftY: number) {
    this.motion.driftY = driftY;
    this.stopIdling();
  }

  /** The id of the solid underfoot, or `terrainFloor`, or `noFloor`. */
  get floor(): number {
    return this.motion.floor;
  }
  set floor(floor: number) {
    this.motion.floor = floor;
  }

  /** The ids of the ledges that it has let go of. They do not catch it again until it is clear of them. */
  get droppingThrough(): readonly number[] {
    return this.motion.droppingThrough;
  }
  set droppingThrough(ledges: readonly number[]) {
    this.motion.droppingThrough = ledges;
  }

  get inWater(): boolean {
    return this.motion.inWater;
  }
  set inWater(inWater: boolean) {
    this.motion.inWater = inWater;
  }

  get alive(): boolean {
    return this.health > 0;
  }

  /** Whether it holds a plate down. */
  get hasWeight(): boolean {
    return this.alive;
  }

  /** Whether a ledge starts to crumble under it. */
  get wearsLedges(): boolean {
    return false;
  }

  /** Whether a called echo is a ledge to it. */
  get standsOnEchoes(): boolean {
    return false;
  }

  /** Whether enemies go for it rather than for a hero. */
  get isDecoy(): boolean {
    return false;
  }

  get onFloor(): boolean {
    return this.motion.floor !== noFloor;
  }

  /** The platform, crate or echo that it stands on, if it does. */
  get ride(): Entity | undefined {
    const { floor, world } = this.motion;
    const under = floor === noFloor || floor === terrainFloor ? undefined : world.entity(floor);
    return under?.isRide ? under : undefined;
  }

  /** How deep water must be for it to count as in it. */
  protected get waist(): number {
    return this.motion.height / 2;
  }

  enlist(roles: Roles): void {
    roles.bodies.push(this);
    roles.bodyMotions.push(this.motion);
  }

  /** Called when a moving solid leaves it no room. */
  abstract crush(): void;

  /** Throws it upward, as a spring does. */
  launch(speed: number): void {
    this.vy = -speed;
    this.floor = noFloor;
  }

  /** Moves it as far as it can go, when something else carries or pushes it. */
  carry(dx: number, dy: number): void {
    moveY(this.motion, dy);
    moveX(this.motion, dx);
  }

  accelerate(speed: number, rate: number): void {
    const { motion } = this;
    motion.vx = approach(motion.vx, speed, perTick(rate));
  }

  fall(gravity: number = tuning.gravity, topSpeed: number = tuning.fallSpeed): void {
    const { motion } = this;
    motion.vy = approach(motion.vy, topSpeed, perTick(gravity));
  }

  drag(): void {
    const { motion } = this;
    motion.vx = Math.abs(motion.vx) < stillSpeed ? 0 : motion.vx * tuning.waterDrag;
    motion.vy = Math.abs(motion.vy) < stillSpeed ? 0 : motion.vy * tuning.waterDrag;
  }

  /** Pushes against `drag` just hard enough to settle at that velocity. */
  paddle(vx: number, vy: number): void {
    const { motion } = this;
    const share = 1 / tuning.waterDrag - 1;
    motion.vx += vx * share;
    motion.vy += vy * share;
  }

  /** Travels for one tick, and stops along any axis that is blocked. */
  move(): void {
    const { motion } = this;
    // A fast move goes in parts that its hurtbox can bridge, so that it skips nothing on the way.
    const inset = 2 * tuning.hurtboxInset;
    let restX = snap(perTick(motion.vx + motion.driftX));
    let restY = snap(perTick(motion.vy + motion.driftY));
    motion.driftX = motion.driftY = 0;
    const lengths = Math.max(
      Math.abs(restX) / (motion.width - inset),
      Math.abs(restY) / (motion.height - inset),
    );
    for (let parts = Math.ceil(lengths); parts > 0; parts--) {
      const dx = parts === 1 ? restX : snap(restX / parts);
      const dy = parts === 1 ? restY : snap(restY / parts);
      if (dx !== 0 && !moveX(motion, dx) && !this.slipPastWall(dx) && motion.vx * dx > 0) motion.vx = 0;
      if (dy !== 0 && !moveY(motion, dy) && !(dy < 0 && this.slipPastCeiling()) && motion.vy * dy > 0)
        motion.vy = 0;
      if (parts === 1) break;
      const { vy } = motion;
      this.meetSurroundings();
      if (!this.alive) break;
      restX -= dx;
      // Something on the way, such as a spring, may have sent it elsewhere.
      restY = motion.vy === vy ? restY - dy : 0;
    }
    this.sense();
    if (motion.droppingThrough.length > 0) this.finishDropping();
  }

  /** Meets whatever is where it is now. A fast move calls this at points along the way. */
  meetSurroundings(): void {
    const { motion } = this;
    const { pressable } = motion.world.registry;
    for (let index = 0; index < pressable.length; index++) {
      const place = pressable[index] as Motion<Prop>;
      if (motion.overlaps(place) && this.hasWeight) place.owner.pressInPassing?.();
    }
  }

  /** Lets go of the one-way floors under it, however they are moving. */
  dropThrough(): void {
    this.y += 1;
    this.floor = noFloor;
    this.droppingThrough = this.world.registry.solids
      .filter(({ owner }) => this.overlaps(owner))
      .map(({ id }) => id);
  }

  /** Looks at what it stands on, and in. */
  sense(): void {
    const { motion, waist } = this;
    const { world } = motion;
    motion.floor = motion.vy < 0 ? noFloor : floorUnder(motion);
    // Asked by tile, since a fraction that is passed to a function costs an allocation.
    motion.inWater =
      (world.terrain.cell(firstTile(motion.x), firstTile(motion.y - waist)) & Cell.water) !== 0 ||
      (world.registry.floods.length > 0 && floodAt(world, motion.x, motion.y - waist) !== undefined);
  }

  override save(): SavedState<Body> {
    const {
      vx,
      vy,
      facing,
      aimX,
      aimY,
      floor,
      droppingThrough,
      inWater,
      driftX,
      driftY,
      health,
      posture,
      struck,
    } = this;
    return {
      ...super.save(),
      vx,
      vy,
      facing,
      aimX,
      aimY,
      floor,
      droppingThrough,
      inWater,
      driftX,
      driftY,
      health,
      posture,
      struck,
    };
  }

  /** A chance to step round the corner that stopped it. Returns whether it did. */
  protected slipPastWall(_dx: number): boolean {
    return false;
  }

  protected slipPastCeiling(): boolean {
    return false;
  }

  private finishDropping(): void {
    const falling = this.vy > 0 && !this.inWater;
    const isAbove = (id: number): boolean => this.top < (this.world.entity(id)?.top ?? this.top);
    if (!falling || !this.droppingThrough.some(isAbove)) this.droppingThrough = [];
  }
}
