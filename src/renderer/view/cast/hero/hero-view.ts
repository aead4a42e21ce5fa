import type { EventType, GameEvent } from '#game/events';
import type { Hero } from '#game/hero/hero';
import { tuning } from '#game/tuning';
import { echoTones } from '../../art/palette';
import type { Colour } from '../../art/pixels';
import { type DrawContext, feetOf } from '../draw-context';
import type { EventHistory } from '../event-history';
import { white } from '../materials';
import { add, cycle, type Vec, wave } from '../rig/geometry';
import { Animator } from './animator';
import type { StateWithClip } from './clips';
import { type Colouring, echoColouring, playerColourings } from './colourings';
import { drawFigure, locate } from './figure';
import { drawMoveEffects } from './move-effects';
import type { HeroPose } from './pose';
import { Scarf, type ScarfAnchor, scarfForce } from './scarf';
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
const afterImageTicks = 12;
const ticksBetweenAfterImages = 3;
/** How long after a pop the hero is tinted with the echo's blue, and leaves a blue trail. */
const popTintTicks = 14;
/** Two pulses a second: slow enough to be safe to look at. */
const mercyPulseTicks = 30;

/** How long a dead hero stays visible. */
const corpseTicks = 34;

interface AfterImage {
  readonly pose: HeroPose;
  readonly colour: Colour;
  age: number;
}

/** Draws one hero, with its scarf, after-images, and squash and stretch. */
export class HeroView {
  private animator: Animator;
  private scarf: Scarf;
  private readonly colouring: Colouring;
  private stretch = 0;
  private afterImages: AfterImage[] = [];

  constructor(private readonly hero: Hero) {
    this.colouring = cycle(playerColourings, hero.player);
    this.animator = new Animator(hero);
    this.scarf = new Scarf(this.scarfAnchor(), [hero.vx, hero.vy]);
  }

  get pose(): HeroPose {
    return this.animator.pose;
  }

  step(history: EventHistory): void {
    const { hero, pose: last } = this;
    const { world, id } = hero;
    const popped = history.since('echoPop', id);
    if (
      popped === 0 ||
      history.since('respawn', id) === 0 ||
      Math.hypot(hero.x - last.x, hero.y - last.y) > 32
    ) {
      if (popped === 0) this.afterImages.push({ pose: last, colour: echoTones[1], age: 0 });
      this.animator = new Animator(hero);
      this.scarf = new Scarf(this.scarfAnchor(), [hero.vx, hero.vy]);
    } else {
      this.animator.step(history);
      this.scarf.step(this.scarfAnchor());
    }
    this.stretch *= stretchDecay;
    for (const event of world.events) {
      if (event.source === id) this.stretch = stretches[event.type]?.(event) ?? this.stretch;
    }
    this.afterImages = this.afterImages.filter((image) => ++image.age < afterImageTicks);
    const justPopped = popped > 0 && popped < popTintTicks;
    if (
      (justPopped || blurred.includes(shownState(hero.moves).clip)) &&
      world.clock % ticksBetweenAfterImages === 0
    ) {
      this.afterImages.push({ pose: last, colour: justPopped ? echoTones[1] : blur, age: 0 });
    }
  }

  draw(context: DrawContext): void {
    const { painter, history, world } = context;
    const { hero, pose, colouring } = this;
    const feet = feetOf(hero, context);
    for (const { pose: past, colour, age } of this.afterImages) {
      const alpha = 0.3 * (1 - age / afterImageTicks);
      drawFigure(painter, past, [Math.round(past.x), Math.round(past.y)], colouring, {
        tint: colour,
        solid: 1,
        alpha,
      });
    }
    const alpha = hero.alive ? 1 : Math.min(1, (corpseTicks - hero.ticksDead) / 10);
    if (alpha <= 0) return;
    const stretch = Math.abs(this.stretch) < 0.04 ? 0 : this.stretch;
    const shape = { scaleX: 1 - stretch * 0.8, scaleY: 1 + stretch };
    const [neckX, neckY] = locate(pose, 'neck');
    const popTint = 1 - history.since('echoPop', hero.id) / popTintTicks;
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
    drawMoveEffects(painter, hero, feet, add(feet, locate(pose, 'muzzle')));
  }

  private scarfAnchor(): ScarfAnchor {
    const { x, y, facing, inWater, onFloor } = this.hero;
    const force = scarfForce(facing, inWater ? 'water' : this.pose.clip === 'WallSlide' ? 'wall' : 'air');
    const neck: Vec = add([x, y], locate(this.pose, 'neck'));
    return { neck, force, floor: onFloor ? y - 2 : Number.POSITIVE_INFINITY };
  }
}
