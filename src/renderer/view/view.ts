import type { Hero } from '#game/hero/hero';
import type { World } from '#game/world/world';
import type { Point } from '#level/level';
import { ghostColouring } from './cast/hero/colourings';
import type { HeroPose } from './cast/hero/pose';
import { FrameRateMonitor } from './frame-rate-monitor';
import { Batch } from './gpu/batch';
import { Display, type GpuStats } from './gpu/display';
import type { Painter } from './painter';
import type { Scenery } from './scenery';
import { Stage } from './stage';

/** How much of each frame goes on terrain that is not yet in sight. */
const bakingMilliseconds = 1.5;

export interface ViewOptions {
  /** Strengths, from 0 (none at all) to 1. */
  readonly shake: number;
  readonly flash: number;
  readonly isHighContrast: boolean;
  /** Stops the backdrop's and the walls' own animation, and leaves out the motes. */
  readonly isSceneryStill: boolean;
  /** `auto` is `full` until the machine falls behind, and `light` from then until the next level. */
  readonly quality: 'auto' | 'full' | 'light';
}

/** Shows worlds on a canvas, at 640 by 360. One view serves for every level. */
export class View {
  options: ViewOptions = {
    shake: 1,
    flash: 1,
    isHighContrast: false,
    isSceneryStill: false,
    quality: 'auto',
  };
  /** The pose of the best run's ghost. Set it on each tick of a race. */
  ghost: HeroPose | undefined;
  /** Paints over everything else, in world pixels. */
  overlay: ((painter: Painter, interpolation: number) => void) | undefined;
  private readonly batch = new Batch();
  private readonly display: Display;
  private stage: Stage | undefined;
  /** The player's own stage, while a ghost's is shown in its place. */
  private setAside: Stage | undefined;
  private cornerInPlay: Point = { x: 0, y: 0 };
  private frameRate = new FrameRateMonitor();

  /** Throws where there is no WebGL2. If the context is lost later, drawing resumes when it is restored. */
  constructor(canvas: HTMLCanvasElement) {
    this.display = new Display(canvas, this.batch);
  }

  get gpuStats(): GpuStats {
    return this.display.gpuStats;
  }

  /** Whether the WebGL context is lost, so that nothing can be drawn until it returns. */
  get isLost(): boolean {
    return this.display.isLost;
  }

  /** Whether effects are reduced, by the player's setting or because the frame rate dropped. */
  get isLowQuality(): boolean {
    const { quality } = this.options;
    return quality === 'light' || (quality === 'auto' && this.frameRate.isTooSlow);
  }

  /** The cogs found in earlier runs, by id, are drawn faint. `baked` is the level's scenery, if it is at hand. */
  show(world: World, foundCogs: readonly number[] = [], baked?: Scenery): void {
    const last = this.stage?.scenery;
    const scenery = baked ?? (last?.level === world.level ? last : undefined);
    this.stage = new Stage(world, scenery);
    this.stage.cast.foundCogs = foundCogs;
    if (scenery) return;
    this.batch.atlas.clear();
    // Sending one to the texture takes a frame's time, so that is not left until it comes into sight.
    for (const { pixels } of this.stage.scenery.backdropImages) this.batch.atlas.regionOf(pixels);
    this.frameRate = new FrameRateMonitor();
  }

  /** Shows another world of the same level, whose heroes are ghosts, until `endGhostWorld`. */
  showGhostWorld(world: World): void {
    this.cornerInPlay = this.toWorld(0, 0);
    this.setAside = this.stage;
    this.stage = new Stage(world, this.stage?.scenery);
    this.stage.cast.heroColouring = ghostColouring;
  }

  endGhostWorld(): void {
    this.stage = this.setAside;
    this.setAside = undefined;
    this.returnToCorner();
  }

  /** Call after every `world.step`. */
  afterStep(): void {
    this.preparedStage()?.afterStep();
  }

  /** Call after `world.restore`. */
  jumpInTime(): void {
    this.stage?.jumpInTime();
  }

  /** Frees the camera, and shows the wiring and where echoes would go. The world must stand still until it ends. */
  startSurvey(): void {
    this.cornerInPlay = this.toWorld(0, 0);
    this.stage?.startSurvey();
  }

  /** Call on each tick of a survey, with the way that the camera should go: each axis from -1 to 1. */
  pan(direction: Point): void {
    this.stage?.survey?.step(direction);
  }

  endSurvey(): void {
    if (!this.stage?.survey) return;
    this.stage.survey = undefined;
    this.returnToCorner();
  }

  /** `interpolation` is how far the frame is from the tick before (0) to the latest (1). */
  draw(interpolation: number): void {
    const stage = this.preparedStage();
    if (!stage) return;
    // A fast pan bakes terrain at a rate that play never does.
    if (!stage.survey) this.frameRate.recordFrame(performance.now());
    const { x, y } = stage.cameraPosition(interpolation);
    this.batch.collect(x, y, (painter) => {
      stage.paint(painter, interpolation);
      this.overlay?.(painter, interpolation);
    });
    this.display.present();
    stage.scenery.terrain.bakeUntil(performance.now() + bakingMilliseconds, this.batch.visible);
  }

  /** Shows a picture of the caller's own, in place of a world. `paint` may run twice. */
  drawWith(paint: (batch: Batch) => void): void {
    this.batch.collect(0, 0, () => paint(this.batch));
    this.display.present();
  }

  /** How a hero looks now, for recording a ghost. */
  poseOf(hero: Hero): HeroPose | undefined {
    return this.stage?.cast.poseOf(hero);
  }

  /** Where a point of the world was in the picture last drawn. */
  toPicture(x: number, y: number): Point {
    return { x: x - this.batch.visible.left, y: y - this.batch.visible.top };
  }

  toWorld(x: number, y: number): Point {
    return { x: x + this.batch.visible.left, y: y + this.batch.visible.top };
  }

  dispose(): void {
    this.stage = undefined;
    this.batch.atlas.clear();
    this.display.dispose();
  }

  /** The next tick comes before the next frame, and aims and places its sounds by where the picture is. */
  private returnToCorner(): void {
    Object.assign(this.batch.visible, { left: this.cornerInPlay.x, top: this.cornerInPlay.y });
  }

  private preparedStage(): Stage | undefined {
    const { stage, options, isLowQuality } = this;
    if (!stage) return undefined;
    const { shake, flash, isHighContrast, isSceneryStill } = options;
    stage.settings = { shake, flash, isLowQuality, isHighContrast, isSceneryStill };
    stage.cast.ghost = this.setAside ? undefined : this.ghost;
    return stage;
  }
}
