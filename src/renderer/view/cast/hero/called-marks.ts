import type { CalledEcho } from '#game/echoes/called-echo';
import { tuning } from '#game/tuning';
import { ticksPerSecond } from '#shared/units';
import { echoTones } from '../../art/palette';
import type { Painter } from '../../painter';
import { type DrawContext, feetOf } from '../draw-context';
import { outlineColour } from '../materials';
import { cachedLight, cachedSprite } from '../rig/bake';
import { add, cycle, polar, times, type Vec } from '../rig/geometry';
import { ticksSinceCall } from './call-link';
import { echoColouring, playerColourings } from './colourings';
import { drawPointer, isInPicture } from './edge-pointer';

const [deep, bright, pale] = echoTones;
const dialRadius = 24;
const pointerDialRadius = 15;
/** The dial has an arc for each second, and runs down in this many steps. */
const dialSteps = 48;
const dialArcs = tuning.call.ticks / ticksPerSecond;
/** In the last second, the arc gives way to this many stars. */
const lastStars = 4;
const dialOpenTicks = 20;
/** Inside the pointer to the newest banked echo, and each inside the one before. */
const pointerInset = 56;
const pointerSpacing = 36;

/** The dial runs down clockwise, so what is left lies anticlockwise of the top. */
function onDial(share: number, radius: number): Vec {
  return polar(-90 - 360 * share, radius);
}

const dial = cachedLight((pen, radius: number, stepsLeft: number) => {
  const steps = times(dialSteps, (step) => step).filter((step) => (step + 1) % (dialSteps / dialArcs) > 1);
  for (const step of steps)
    if (step >= stepsLeft && step % 2) pen.dot(onDial(step / dialSteps, radius), bright);
  for (const [colour, thickness] of [
    [echoColouring.outline, 1.8],
    [bright, 0.9],
  ] as const) {
    for (const step of steps.filter((each) => each < stepsLeft))
      pen.rod(onDial(step / dialSteps, radius), onDial((step + 1) / dialSteps, radius), colour, thickness);
  }
});

const star = cachedSprite((pen) => pen.star([0.5, 0.5], pale, 4, 4.5, 1.8));

const playSign = cachedSprite((pen) => pen.poly(pale, -2, -4.5, 5.5, 0.5, -2, 5.5));

const playerTag = cachedSprite((pen, player: number) => {
  pen.box(cycle(playerColourings, player).scarf[1], -4, -3, 9, 7);
  pen.stamp([-1.5, 0.5], { '#': outlineColour }, '### #.# ### #.. #..');
  pen.stamp(
    [2.5, 0.5],
    { '#': outlineColour },
    cycle(['.#. ##. .#. .#. ###', '##. ..# .#. #.. ###'], player),
  );
});

/** 0 until the echo starts to fade, and then up to 1. */
export function fadingOf({ life }: CalledEcho): number {
  return life.hasTag('fading') ? (life.ticksInTag('fading') + 1) / tuning.call.fadingTicks : 0;
}

/** It winds up at the call, and then runs down. */
function drawDial(painter: Painter, echo: CalledEcho, middle: Vec, radius: number): void {
  const fading = fadingOf(echo);
  const share = fading > 0 ? 0 : Math.min(echo.timeLeft, ticksSinceCall(echo) / dialOpenTicks);
  painter.sprite(dial(radius, Math.ceil(share * dialSteps)), ...middle);
  for (let index = 0; fading > 0 && index < lastStars * (1 - fading); index++)
    painter.sprite(star(), ...add(middle, onDial((index + 0.5) / lastStars / dialArcs, radius)));
}

/** A slab at the height that the hero stands. As the echo fades, it breaks up. */
export function drawLedge(painter: Painter, echo: CalledEcho, [x, feetY]: Vec): void {
  const top = feetY - echo.height;
  const half = echo.width / 2 + 8;
  const fading = fadingOf(echo);
  const dashes: readonly Vec[] =
    fading === 0 ? [[-half, 2 * half]] : times(4, (dash) => [(dash * half) / 2 - half, 6 - 4 * fading]);
  for (const [from, length] of dashes) {
    painter.rectangle(x + from - 1, top - 1, length + 2, 5, outlineColour);
    painter.rectangle(x + from, top, length, 3, deep);
    painter.rectangle(x + from, top, length, 2, bright);
    painter.rectangle(x + from, top, length, 1, pale);
  }
}

/** Each called echo's time left and its owner and, if it is out of the picture, where it is. */
export function drawCalledMarks(called: readonly CalledEcho[], context: DrawContext): void {
  const { painter, world } = context;
  let inset = pointerInset;
  for (const echo of called) {
    let middle = add(feetOf(echo, context), [0, -echo.height / 2]);
    let radius = dialRadius;
    if (!isInPicture(middle, painter.visible)) {
      middle = drawPointer(painter, middle, inset);
      painter.sprite(playSign(), ...middle);
      radius = pointerDialRadius;
      inset += pointerSpacing;
    }
    drawDial(painter, echo, middle, radius);
    if (world.heroes.length > 1) painter.sprite(playerTag(echo.player), ...add(middle, [0, radius]));
  }
}
