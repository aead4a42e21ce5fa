import type { CalledEcho } from '#game/echoes/called-echo';
import { chargeOf } from '#game/hero/gear-chart';
import { echoTones } from '../../art/palette';
import { type DrawContext, feetOf } from '../draw-context';
import type { EventHistory } from '../event-history';
import { add, snap, type Vec } from '../rig/geometry';
import { AfterImages } from './after-images';
import { Animator } from './animator';
import { ticksSinceCall } from './call-link';
import { drawLedge, fadingOf } from './called-marks';
import { calledColouring, dissolveSteps, dissolvingColouring } from './colourings';
import { drawFigure, locate } from './figure';
import { drawMoveEffects } from './move-effects';
import type { HeroPose } from './pose';
import { Scarf, scarfAnchorOf } from './scarf';

const [, bright, pale] = echoTones;
const ticksBetweenAfterImages = 4;
/** How long it takes to shrink to its own size after the call. */
const wakeTicks = 12;
/** How long an echo whose time is up takes to vanish. */
const vanishTicks = 30;
/** How much of it has dissolved when its time is up. */
const dissolvedAtEnd = 0.45;
const rimOffsets: readonly Vec[] = [
  [-1, 0],
  [1, 0],
  [0, -1],
];

/** Draws the body of one called echo, from the call until the last of it has vanished. */
export class CalledView {
  private readonly animator: Animator;
  private readonly scarf: Scarf;
  private readonly trail = new AfterImages(20, 0.4);
  /** How long it has stood as a ledge with its hands free. */
  private stillTicks = 0;

  constructor(private readonly echo: CalledEcho) {
    this.animator = new Animator(echo);
    this.scarf = new Scarf(scarfAnchorOf(echo, this.pose), [echo.vx, echo.vy]);
  }

  get pose(): HeroPose {
    const { pose } = this.animator;
    return this.stillTicks > 0 ? { ...pose, clip: 'bear', ticks: this.stillTicks, upper: '' } : pose;
  }

  /** One that is broken goes at once, and leaves only its shards. */
  isOver(history: EventHistory): boolean {
    return this.echo.gone && history.since('echoFaded', this.echo.id) >= vanishTicks;
  }

  step(history: EventHistory): void {
    const { echo, pose: last } = this;
    this.trail.step();
    if (echo.gone) return;
    this.animator.step(history);
    const isFree = echo.moves.depth === 1 && chargeOf(echo.gear) === undefined;
    this.stillTicks = echo.isLedge && isFree && this.animator.pose.clip === 'Idle' ? this.stillTicks + 1 : 0;
    this.scarf.step(scarfAnchorOf(echo, this.pose));
    const isMoving = Math.hypot(echo.x - last.x, echo.y - last.y) > 0.5;
    if (isMoving && echo.world.clock % ticksBetweenAfterImages === 0) this.trail.add(last, bright);
  }

  draw(context: DrawContext): void {
    this.trail.draw(context.painter, calledColouring);
    if (this.echo.gone) this.drawVanishing(context);
    else this.drawLiving(context);
  }

  private drawLiving(context: DrawContext): void {
    const { painter, world } = context;
    const { echo, pose } = this;
    const feet = feetOf(echo, context);
    const waking = Math.max(0, 1 - ticksSinceCall(echo) / wakeTicks) ** 2;
    const shape = { scaleX: 1 + 0.3 * waking, scaleY: 1 + 0.3 * waking };
    const fading = fadingOf(echo);
    const colouring = fading > 0 ? dissolved(fading * dissolvedAtEnd) : calledColouring;
    painter.glow(feet[0], feet[1] - echo.height / 2, 40, bright, 0.3 * (1 - fading));
    // The ledge is at the height of its eyes, so it goes behind unless the echo has ducked under it.
    if (echo.isLedge && this.stillTicks === 0) drawLedge(painter, echo, feet);
    const progress = world.frozenTicks > 0 ? 1 : context.interpolation;
    this.scarf.draw(painter, add(feet, locate(pose, 'neck')), calledColouring, progress, 1 - fading);
    for (const offset of rimOffsets)
      drawFigure(painter, pose, add(feet, offset), colouring, { ...shape, tint: pale, solid: 1 });
    drawFigure(painter, pose, feet, colouring, shape);
    if (this.stillTicks > 0) drawLedge(painter, echo, feet);
    drawMoveEffects(painter, echo, feet, add(feet, locate(pose, 'muzzle')), 'echo');
  }

  /** It is drawn upward into a thread. */
  private drawVanishing({ painter, history }: DrawContext): void {
    const { pose, echo } = this;
    const progress = history.since('echoFaded', echo.id) / vanishTicks;
    const colouring = dissolved(dissolvedAtEnd + (1 - dissolvedAtEnd) * progress);
    drawFigure(painter, pose, snap([pose.x, pose.y - 14 * progress ** 2]), colouring, {
      scaleX: 1 - 0.8 * progress,
      scaleY: 1 + 0.7 * progress,
      tint: bright,
      solid: 1,
      alpha: 1 - progress ** 2,
    });
  }
}

function dissolved(share: number): ReturnType<typeof dissolvingColouring> {
  return dissolvingColouring(Math.min(dissolveSteps - 1, Math.ceil(share * dissolveSteps)));
}
