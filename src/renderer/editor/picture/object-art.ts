import { spawnForm } from '#game/world/markers';
import { World } from '#game/world/world';
import type { Level } from '#level/level';
import { Cast } from '#view/cast/cast';
import { Wiring } from '#view/cast/wiring';
import type { SceneryPainter } from '#view/painter';
import { drawLinks } from '#view/survey/draw-links';
import { type Link, linksAmong } from '#view/survey/links';
import { withSpawnIn } from '../test-level';

/** A world needs a hero, so a level with no spawn gets one where it is never seen. */
const offStage = { left: -1e5, top: 0, width: 0, height: 0 };

/** A level's objects as the game draws them before its first tick. */
export class ObjectArt {
  private readonly world: World;
  private readonly cast = new Cast();
  private readonly links: readonly Link[];
  private readonly wiring: Wiring;

  constructor(level: Level) {
    this.world = new World(level.objects.some(spawnForm.owns) ? level : withSpawnIn(level, offStage));
    this.cast.step(this.world);
    this.links = linksAmong(this.world.entities);
    this.wiring = new Wiring(this.world);
  }

  drawBehind(painter: SceneryPainter): void {
    this.cast.drawBehind(painter, this.world, 1);
  }

  draw(painter: SceneryPainter): void {
    this.cast.draw(painter, this.world, 1);
  }

  drawWires(painter: SceneryPainter, ticks: number): void {
    drawLinks(painter, this.links, this.wiring, ticks);
  }
}
