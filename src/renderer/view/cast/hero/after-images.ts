import type { Colour } from '../../art/pixels';
import type { Painter } from '../../painter';
import { snap } from '../rig/geometry';
import type { Colouring } from './colourings';
import { drawFigure } from './figure';
import type { HeroPose } from './pose';

interface AfterImage {
  readonly pose: HeroPose;
  readonly colour: Colour;
  age: number;
}

/** The fading silhouettes that a figure leaves behind it. */
export class AfterImages {
  private images: AfterImage[] = [];

  constructor(
    private readonly lifeTicks: number,
    private readonly opacity: number,
  ) {}

  add(pose: HeroPose, colour: Colour): void {
    this.images.push({ pose, colour, age: 0 });
  }

  step(): void {
    this.images = this.images.filter((image) => ++image.age < this.lifeTicks);
  }

  draw(painter: Painter, colouring: Colouring): void {
    for (const { pose, colour, age } of this.images) {
      const alpha = this.opacity * (1 - age / this.lifeTicks);
      drawFigure(painter, pose, snap([pose.x, pose.y]), colouring, { tint: colour, solid: 1, alpha });
    }
  }
}
