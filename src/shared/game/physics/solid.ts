import type { ObjectType } from '#level/level';
import type { EntitySnapshot } from '../entity';
import { snap } from '../maths';
import { Prop } from '../props/prop';
import { tuning } from '../tuning';
import type { Body } from './body';
import { fitsShifted, moveX, moveY, nudgeSideways } from './collision';

export type Blocks = 'all' | 'top' | 'none';

/** A solid as collision sees it. Every solid's face has one shape, which keeps the sweeps fast. */
class Face {
  blocks: Blocks = 'none';
  left = 0;
  right = 0;
  top = 0;
  bottom = 0;
}

/** Solids wake before their surroundings, so that nothing awake stands on one that is not there. */
const solidReach = 96;

/** A solid moves in parts no longer than this, which is less than any body is wide or tall. */
const longestPart = 8;

/** A prop that bodies collide with, ride on and are pushed by. */
export abstract class Solid<Type extends ObjectType = ObjectType> extends Prop<Type> {
  readonly face = new Face();
  /** The world's clock when it last moved, or stayed put, by `moveTo`. */
  private movedAt = 0;

  abstract get blocks(): Blocks;

  override get reach(): number {
    return solidReach;
  }

  /** Brings `face` up to date. Call it after any change of place, size or `blocks`. */
  reshape(): void {
    const { face } = this;
    face.blocks = this.blocks;
    face.left = this.x - this.width / 2;
    face.right = this.x + this.width / 2;
    face.top = this.y - this.height;
    face.bottom = this.y;
  }

  override restore(snapshot: EntitySnapshot): void {
    super.restore(snapshot);
    this.reshape();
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
    const { bodies } = this.world.registry;
    for (let index = 0; index < bodies.length; index++) {
      const body = bodies[index] as Body;
      if (body.health <= 0 || body.droppingThrough.includes(this.id)) continue;
      const { x, y } = body;
      if (body.floor === this.id) {
        moveY(body, dy);
        moveX(body, dx);
      }
      if (body.overlaps(this)) this.displace(body, dx, dy);
      if (body.x !== x || body.y !== y) body.meetSurroundings();
    }
  }

  private displace(body: Body, dx: number, dy: number): void {
    const { face } = this;
    const wasAbove = body.y <= face.top - dy;
    if (wasAbove) moveY(body, face.top - body.y);
    if (face.blocks !== 'all') return;
    if (body.top >= face.bottom - dy) moveY(body, face.bottom - body.top);
    else if (!wasAbove) moveX(body, dx > 0 ? face.right - body.left : face.left - body.right);
    // Being caught by a few pixels of corner feels like a cheat, so that only shoves.
    if (!fitsShifted(body, 0, 0) && !nudgeSideways(body, tuning.ledgeCorrection, 0)) body.crush();
  }
}
