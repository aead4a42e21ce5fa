import type { World } from '#game/world/world';
import type { Point } from '#level/level';
import { ticksPerSecond } from '#shared/units';
import type { HeroPose } from '#view/cast/hero/pose';

/** Only the end of a longer run is kept. */
const mostTicks = 60 * ticksPerSecond;
/** In pixels: the gap between the figures along the trail. */
const figureGap = 30;

export interface TrailStep extends Point {
  readonly pose: HeroPose | undefined;
  readonly event: 'push' | 'death' | undefined;
}

/** Where the hero went in a test run, a step for each tick. */
export class Trail {
  readonly steps: TrailStep[] = [];
  private lastFigure: Point | undefined;
  private wasAlive = true;

  follow({ party: { leader }, events }: World, pose: HeroPose | undefined): void {
    const { x, middleY: y, alive, id } = leader;
    const hasDied = this.wasAlive && !alive;
    this.wasAlive = alive;
    if (!alive && !hasDied) return;
    const { lastFigure } = this;
    const hasFigure = !lastFigure || Math.hypot(x - lastFigure.x, y - lastFigure.y) >= figureGap;
    if (hasFigure) this.lastFigure = { x, y };
    const hasPushed = events.some(({ type, source }) => type === 'echoPush' && source === id);
    const event = hasDied ? 'death' : hasPushed ? 'push' : undefined;
    this.steps.push({ x, y, pose: hasFigure || hasPushed ? pose : undefined, event });
    if (this.steps.length > mostTicks) this.steps.shift();
  }
}
