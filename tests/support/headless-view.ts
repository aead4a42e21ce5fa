import type { World } from '#game/world/world';
import type { Command } from '#shared/command';
import type { Pixels } from '#view/art/pixels';
import { Batch } from '#view/gpu/batch';
import type { Area } from '#view/painter';
import { Stage } from '#view/stage';
import { SoftwareDisplay } from './software-display';

/** Steps a world and renders the frames that the game would show, with no browser. */
export class HeadlessView {
  readonly stage: Stage;
  readonly batch = new Batch();
  private readonly display = new SoftwareDisplay(this.batch);

  constructor(readonly world: World) {
    this.stage = new Stage(world);
  }

  step(commands: readonly Command[]): void {
    this.world.step(commands);
    this.stage.afterStep();
  }

  frame(only?: Area): Pixels {
    const { x, y } = this.stage.cameraPosition(1);
    return this.frameAt(x, y, only);
  }

  /** The picture with its top left at a pixel of the world, wherever the camera is. */
  frameAt(left: number, top: number, only?: Area): Pixels {
    this.batch.collect(left, top, (painter) => this.stage.paint(painter, 1));
    return this.display.present(only);
  }
}
