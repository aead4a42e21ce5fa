import { lerp } from '#game/maths';
import { Axis } from '#game/world/camera';
import type { Level, Point } from '#level/level';
import { pictureHeight, pictureWidth, tileSize } from '#shared/units';

/** The top speed in pixels a tick, and the easing as it gathers speed and as it stops. */
const tuning = { panSpeed: 10, panEase: 0.12, stopEase: 0.35 } as const;

/** Goes wherever it is steered, within the level. */
export class FreeCamera {
  private readonly axes: Readonly<Record<keyof Point, Axis>>;
  private readonly velocity = { x: 0, y: 0 };

  constructor({ columns, rows }: Level, from: Point) {
    this.axes = {
      x: new Axis(pictureWidth, columns * tileSize),
      y: new Axis(pictureHeight, rows * tileSize),
    };
    this.axes.x.cutTo(from.x);
    this.axes.y.cutTo(from.y);
  }

  /** Each axis of `pan` is from -1 to 1. */
  step(pan: Point): void {
    const { axes, velocity } = this;
    for (const axis of ['x', 'y'] as const) {
      const wanted = pan[axis] * tuning.panSpeed;
      velocity[axis] = lerp(
        velocity[axis],
        wanted,
        wanted * velocity[axis] > 0 ? tuning.panEase : tuning.stopEase,
      );
      axes[axis].moveTo(axes[axis].now + velocity[axis]);
    }
  }

  pixelPosition(interpolation: number): Point {
    return { x: this.axes.x.pixel(interpolation, 0, 0), y: this.axes.y.pixel(interpolation, 0, 0) };
  }
}
