import type { Entity } from '#game/entity';
import type { World } from '#game/world/world';
import type { Point } from '#level/level';
import { lerp } from '../art/numbers';
import { outlineColour } from '../cast/materials';
import { Wiring } from '../cast/wiring';
import { FreeCamera } from '../free-camera';
import type { FramePainter, SceneryPainter } from '../painter';
import { entitiesAsIfAwake } from './copy-world';
import { drawForecast } from './draw-forecast';
import { drawLinks } from './draw-links';
import { type Forecast, forecastFor } from './forecast';
import { type Link, linksAmong } from './links';

const shade = 0.4;
/** The shade takes this long to come down. The camera waits too, in case a direction is still held from running. */
const openingTicks = 8;

/** What is shown of a world that stands still while the player looks around. It never changes that world. */
export class Survey {
  readonly camera: FreeCamera;
  /** To be drawn in place of the world's own. */
  readonly entities: readonly Entity[];
  private readonly links: readonly Link[];
  private readonly wiring: Wiring;
  private readonly forecasts: readonly Forecast[];
  private ticks = 0;

  /** `from` is the pixel of the world at the picture's top left. */
  constructor(world: World, from: Point) {
    this.camera = new FreeCamera(world.level, from);
    this.entities = entitiesAsIfAwake(world);
    this.links = linksAmong(this.entities);
    this.wiring = new Wiring(world);
    this.forecasts = world.heroes.flatMap(({ player }) => forecastFor(world, player) ?? []);
  }

  /** `pan` is which way the camera is asked to go, each axis from -1 to 1. */
  step(pan: Point): void {
    if (++this.ticks > openingTicks) this.camera.step(pan);
  }

  /** Darkens what has been drawn so far, so that what is drawn next stands out. */
  drawShade(painter: FramePainter): void {
    painter.wash(outlineColour, lerp(0, shade, Math.min(1, this.ticks / openingTicks)));
  }

  draw(painter: SceneryPainter): void {
    drawLinks(painter, this.links, this.wiring, this.ticks);
    for (const forecast of this.forecasts) drawForecast(painter, forecast, this.ticks);
  }
}
