/**
 * An entity's place, size and speed. Most code reads these from the entity itself, but the physics reads them
 * here. It meets entities of dozens of classes, and V8 reads a fraction quickly, and without allocating, only
 * from objects of a few shapes. Every `Motion` has the same one.
 */
export class Motion {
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

  overlaps(other: Motion): boolean {
    return (
      Math.abs(this.x - other.x) < (this.width + other.width) / 2 &&
      this.y - this.height < other.y &&
      other.y - other.height < this.y
    );
  }
}
