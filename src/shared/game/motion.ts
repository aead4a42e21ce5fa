import type { Entity } from './entity';
import type { World } from './world/world';

export const noFloor = -1;
export const terrainFloor = 0;
/** Shared, so that a crowd has less to keep in the processor's cache. */
export const noIds: readonly number[] = [];

/**
 * An entity's place, size and speed, and what it rests on. Most code reads these from the entity itself, but the
 * physics reads them here. It meets entities of dozens of classes, and V8 reads a field quickly, and without
 * allocating, only from objects of a few shapes. Every `Motion` has the same one.
 */
export class Motion<Owner extends Entity = Entity> {
  x = 0;
  y = 0;
  width = 0;
  height = 0;
  lastX = 0;
  lastY = 0;
  vx = 0;
  vy = 0;
  driftX = 0;
  driftY = 0;
  floor = noFloor;
  droppingThrough = noIds;
  inWater = false;
  /** The world skips its steps until the clock reads this. That only saves time, so it is not saved. */
  idleUntil = 0;

  constructor(
    readonly owner: Owner,
    readonly world: World,
    readonly id: number,
  ) {}

  get gone(): boolean {
    return this.owner.gone;
  }

  overlaps(other: Motion): boolean {
    return (
      Math.abs(this.x - other.x) < (this.width + other.width) / 2 &&
      this.y - this.height < other.y &&
      other.y - other.height < this.y
    );
  }
}
