import type { EventType, GameEvent } from '#game/events';
import type { Hero } from '#game/hero/hero';
import { tuning } from '#game/tuning';
import { echoTones } from '../../art/palette';
import { type DrawContext, feetOf } from '../draw-context';
import type { EventHistory } from '../event-history';
import { white } from '../materials';
import { add, angleOf, cycle, lerpVec, origin, polar, snap, type Vec, wave } from '../rig/geometry';
import { AfterImages } from './after-images';
import { Animator } from './animator';
import { callTicks, drawCallLink, ticksSinceCall } from './call-link';
import type { StateWithClip } from './clips';
import { type Colouring, echoColouring, playerColourings } from './colourings';
import { drawFigure, locate } from './figure';
import { drawMoveEffects } from './move-effects';
import type { HeroPose } from './pose';
import { Scarf, scarfAnchorOf } from './scarf';
import { shownState } from './shown';

/** Squash and stretch: how much taller each event makes the hero for a moment. */
const stretches: Readonly<Partial<Record<EventType, (event: GameEvent) => number>>> = {
  jump: () => 0.17,
  wallKick: () => 0.14,
  bounce: () => 0.28,
  respawn: () => 0.4,
  land: ({ dy }) => -0.26 * Math.min(1, Math.abs(dy) / tuning.fallSpeed),
  diveLand: () => -0.36,
};
const stretchDecay = 0.76;

const blurred: readonly StateWithClip[] = ['Dodge', 'Dive', 'Slide'];
const blur = 0xfff0d0;
const ticksBetweenAfterImages = 3;
/** How long after a pop the hero is tinted with the echo's blue, and leaves a blue trail. */
const popTintTicks = 14;
/** Two pulses a second: slow enough to be safe to look at. */
const mercyPulseTicks = 30;

/** How long a dead hero stays visible. */
const corpseTicks = 34;

/** How long a relayed echo is seen flying in, and from how far away at most. */
const relayTicks = 10;
const longestRelay = 360;

/** Draws one hero, with its scarf, after-images, and squash and stretch. */
export class HeroView {
  private animator: Animator;
  private scarf: Scarf;
  private stretch = 0;
  private readonly afterImages = new AfterImages(12, 0.3);
  /** From the hero to where the last relayed echo stood. */
  private relayedFrom: Vec = origin;

  constructor(
    private readonly hero: Hero,
    private readonly colouring: Colouring = cycle(playerColourings, hero.player),
  ) {
    this.animator = new Animator(hero);
    this.scarf = new Scarf(scarfAnchorOf(hero, this.pose), [hero.vx, hero.vy]);
  }

  get pose(): HeroPose {
    return this.animator.pose;
  }

  step(history: EventHistory): void {
    const { hero, pose: last } = this;
    const { world, id } = hero;
    const popped = ticksSincePop(history, id);
    if (
      popped === 0 ||
      history.since('respawn', id) === 0 ||
      Math.hypot(hero.x - last.x, hero.y - last.y) > 32
    ) {
      if (popped === 0) this.afterImages.add(last, echoTones[1]);
      this.animator = new Animator(hero);
      this.scarf = new Scarf(scarfAnchorOf(hero, this.pose), [hero.vx, hero.vy]);
    } else {
      this.animator.step(history);
      this.scarf.step(scarfAnchorOf(hero, this.pose));
    }
    this.stretch *= stretchDecay;
    for (const event of world.events) {
      if (event.source !== id) continue;
      const { type, dx, dy } = event;
      this.stretch = stretches[type]?.(event) ?? this.stretch;
      if (type === 'echoRelay')
        this.relayedFrom = polar(angleOf(-dx, -dy), Math.min(longestRelay, Math.hypot(dx, dy)));
    }
    this.afterImages.step();
    const justPopped = popped > 0 && popped < popTintTicks;
    if (
      (justPopped || blurred.includes(shownState(hero.moves).clip)) &&
      world.clock % ticksBetweenAfterImages === 0
    ) {
      this.afterImages.add(last, justPopped ? echoTones[1] : blur);
    }
  }

  draw(context: DrawContext): void {
    const { painter, history, world } = context;
    const { hero, pose, colouring } = this;
    const feet = feetOf(hero, context);
    this.afterImages.draw(painter, colouring);
    this.drawRelayedEcho(context, feet);
    const alpha = hero.alive ? 1 : Math.min(1, (corpseTicks - hero.ticksDead) / 10);
    if (alpha <= 0) return;
    const stretch = Math.abs(this.stretch) < 0.04 ? 0 : this.stretch;
    const shape = { scaleX: 1 - stretch * 0.8, scaleY: 1 + stretch };
    const [neckX, neckY] = locate(pose, 'neck');
    const popTint = 1 - ticksSincePop(history, hero.id) / popTintTicks;
    const shielded = hero.mercyTicks > 0 && shownState(hero.moves).clip !== 'Hurt';
    const pulse = shielded ? 0.4 + 0.25 * context.flash * wave(hero.mercyTicks / mercyPulseTicks) : 0;
    const solid = Math.max(pulse, history.flashOf(hero.id) * context.flash);
    painter.glow(feet[0], feet[1] - 16, 34, blur, 0.12);
    // The scarf is not stepped during a hit-stop, so interpolating it would make it jitter.
    const progress = world.frozenTicks > 0 ? 1 : context.interpolation;
    if (alpha === 1)
      this.scarf.draw(painter, add(feet, [neckX * shape.scaleX, neckY * shape.scaleY]), colouring, progress);
    drawFigure(painter, pose, feet, colouring, { ...shape, tint: white, solid, alpha });
    if (popTint > 0) drawFigure(painter, pose, feet, echoColouring, { ...shape, alpha: popTint });
    drawMoveEffects(painter, hero, feet, add(feet, locate(pose, 'muzzle')), 'hero');
  }

  /** Call it before the called echoes are drawn, so that each link ends behind its echo. */
  drawCallLinks(context: DrawContext): void {
    for (const echo of this.hero.called) {
      const ticks = ticksSinceCall(echo);
      if (ticks >= callTicks) continue;
      const hand = add(feetOf(this.hero, context), locate(this.pose, 'freeHand'));
      drawCallLink(context.painter, hand, add(feetOf(echo, context), [0, -echo.height / 2]), ticks);
    }
  }

  /** A file of images that flies from where the echo stood, and closes up into the hero. */
  private drawRelayedEcho({ painter, history }: DrawContext, feet: Vec): void {
    const left = 1 - history.since('echoRelay', this.hero.id) / relayTicks;
    if (left <= 0) return;
    for (const lag of [1, 0.7, 0.45, 0.2]) {
      const place = snap(add(feet, lerpVec(origin, this.relayedFrom, lag * left ** 2)));
      drawFigure(painter, this.pose, place, echoColouring, { alpha: 1.2 - 0.8 * lag });
    }
  }
}

/** Whichever way it went: the hero to the echo or, in a relay, the echo to the hero. */
function ticksSincePop(history: EventHistory, id: number): number {
  return Math.min(history.since('echoPop', id), history.since('echoRelay', id));
}
