import type { Point } from '#level/level';

const decay = 0.8;
/** In radians a tick. */
const frequency = 1.7;

/** Screen shake: a damped oscillation along the direction of a hit. */
export class Shake {
  private x = 0;
  private y = 0;
  private age = 0;

  /** A jolt weaker than what is left of the last one is ignored. */
  jolt(pixels: number, dx: number, dy: number): void {
    if (pixels < Math.hypot(this.x, this.y) * decay ** this.age) return;
    const angle = dx === 0 && dy === 0 ? Math.PI / 2 : Math.atan2(dy, dx);
    this.x = Math.cos(angle) * pixels;
    this.y = Math.sin(angle) * pixels;
    this.age = 0;
  }

  step(): void {
    this.age++;
  }

  clear(): void {
    this.x = 0;
    this.y = 0;
  }

  /** In whole pixels. */
  offset(strength: number): Point {
    const share = decay ** this.age * Math.cos(this.age * frequency) * strength;
    return { x: Math.round(this.x * share) | 0, y: Math.round(this.y * share) | 0 };
  }
}
