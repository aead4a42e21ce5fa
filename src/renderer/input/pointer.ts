import type { Point } from '#level/level';
import { pictureHeight, pictureWidth } from '#shared/units';
import { aimToward } from './source';

/** CSS pixels that the mouse must travel to count as picked up. A jolt of the desk moves it less. */
const pickUpDistance = 24;
const restsAfterMs = 1500;

/** Where the mouse points, and whether anyone is holding it. */
export class Pointer {
  /** Whether it was moved on purpose a moment ago. */
  moving = false;
  private position: Point | undefined;
  private anchor: Point | undefined;
  private movedAt = Number.NEGATIVE_INFINITY;

  constructor(
    window: Window,
    private readonly picture: Element,
  ) {
    const follow = ({ clientX: x, clientY: y }: MouseEvent): void => {
      this.position = { x, y };
      this.anchor ??= this.position;
    };
    window.addEventListener('pointermove', follow);
    window.addEventListener('pointerdown', follow);
  }

  /** Returns whether the mouse was moved on purpose in this frame. */
  poll(now: number): boolean {
    const { position, anchor } = this;
    if (position && anchor && Math.hypot(position.x - anchor.x, position.y - anchor.y) >= pickUpDistance) {
      this.anchor = position;
      this.movedAt = now;
    }
    this.moving = now - this.movedAt < restsAfterMs;
    return this.movedAt === now;
  }

  /** Where it is in the picture, which may be outside it. */
  get place(): Point | undefined {
    if (!this.position) return undefined;
    const { left, top, width, height } = this.picture.getBoundingClientRect();
    return {
      x: ((this.position.x - left) * pictureWidth) / width,
      y: ((this.position.y - top) * pictureHeight) / height,
    };
  }

  /** The aim from a point of the picture toward the pointer. */
  aimFrom(origin: Point | undefined): number | null {
    const { place } = this;
    return origin && place ? aimToward(place.x - origin.x, place.y - origin.y) : null;
  }
}
