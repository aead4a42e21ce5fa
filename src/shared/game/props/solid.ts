import type { LevelObject, Rectangle } from '#level/level';
import { snap } from '../maths';
import type { Motion } from '../motion';
import type { Body } from '../physics/body';
import { fitsShifted, nudgeSideways } from '../physics/collision';
import { type Blocks, Face } from '../physics/face';
import type { Roles } from '../roles';
import type { SavedState } from '../saved-state';
import { tuning } from '../tuning';
import { Prop } from './prop';

/** Solids wake before their surroundings, so that nothing awake stands on one that is not there. */
const solidReach = 96;

/** A solid moves in parts no longer than this, which is less than any body is wide or tall. */
const longestPart = 8;
const samplesOfPath = 64;

/** A prop that bodies collide with, ride on and are pushed by. */
export abstract class Solid<Spec extends LevelObject = LevelObject> extends Prop<Spec> {
  readonly face: Readonly<Face> = new Face(this);
  /** The world's clock when it last moved, or stayed put, by `moveTo`. */
  movedAt = 0;

  abstract get blocks(): Blocks;

  override get reach(): number {
    return solidReach;
  }

  override get bankable(): boolean {
    return this.rhythm === undefined;
  }

  override enlist(roles: Roles): void {
    super.enlist(roles);
    roles.solids.push(this.face);
  }

  override start(): void {
    this.reshape();
    super.start();
  }

  override perches(): Rectangle[] {
    return [this.topAt(0, 0)];
  }

  /** Brings `face` up to date. Call it after any change of place, size or `blocks`. */
  reshape(): void {
    this.face.follow(this.motion, this.blocks);
  }

  override save(): SavedState<Solid> {
    return { ...super.save(), movedAt: this.movedAt };
  }

  protected override load(state: SavedState<Solid>): void {
    super.load(state);
    this.reshape();
  }

  /** The strip just above it, were it at an offset from its place in the level. */
  protected topAt(offsetX: number, offsetY: number): Rectangle {
    const { left, top, width } = this.spec;
    return { left: left + offsetX, top: top + offsetY - 1, width, height: 1 };
  }

  /** Those strips all along a path, which gives an offset for each share of the way. */
  protected topsAlong(path: (share: number) => readonly [x: number, y: number]): Rectangle[] {
    return Array.from({ length: samplesOfPath + 1 }, (_, index) =>
      this.topAt(...path(index / samplesOfPath)),
    );
  }

  /** Moves to an offset from its place in the level, carrying its riders and pushing whoever is in the way. */
  protected moveTo(offsetX: number, offsetY: number): void {
    const { spec, x, y, world } = this;
    const toX = snap(spec.left + spec.width / 2 + offsetX);
    const toY = snap(spec.top + spec.height + offsetY);
    // One that has slept is only catching up with the clock, and has not passed the places between.
    const slept = world.clock - this.movedAt > 1;
    this.movedAt = world.clock;
    this.lastX = x;
    this.lastY = y;
    const distance = Math.max(Math.abs(toX - x), Math.abs(toY - y));
    for (let parts = slept ? 1 : Math.ceil(distance / longestPart); parts > 0; parts--)
      this.moveBy(snap((toX - this.x) / parts), snap((toY - this.y) / parts));
  }

  private moveBy(dx: number, dy: number): void {
    this.x += dx;
    this.y += dy;
    this.reshape();
    const { bodyMotions } = this.world.registry;
    const own = this.motion;
    for (let index = 0; index < bodyMotions.length; index++) {
      const motion = bodyMotions[index] as Motion<Body>;
      if (motion.floor !== own.id && !motion.overlaps(own)) continue;
      const body = motion.owner;
      if (!body.alive || body.droppingThrough.includes(this.id)) continue;
      const { x, y } = motion;
      if (body.floor === this.id) body.carry(dx, dy);
      if (motion.overlaps(this.motion)) this.displace(body, dx, dy);
      if (motion.x !== x || motion.y !== y) body.meetSurroundings();
    }
  }

  private displace(body: Body, dx: number, dy: number): void {
    const { face } = this;
    const wasAbove = body.y <= face.top - dy;
    if (wasAbove) body.carry(0, face.top - body.y);
    if (face.blocks !== 'all') return;
    if (body.top >= face.bottom - dy) body.carry(0, face.bottom - body.top);
    else if (!wasAbove) body.carry(dx > 0 ? face.right - body.left : face.left - body.right, 0);
    // Being caught by a few pixels of corner feels like a cheat, so that only shoves.
    if (!fitsShifted(body, 0, 0) && !nudgeSideways(body, tuning.ledgeCorrection, 0)) body.crush();
  }
}
