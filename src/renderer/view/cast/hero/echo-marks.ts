import { fitsOnceRestored } from '#game/echoes/scope-bank';
import type { Echo } from '#game/hero/echoes';
import type { Hero } from '#game/hero/hero';
import { isInRelay } from '#game/props/relay';
import { echoTones } from '../../art/palette';
import type { Painter } from '../../painter';
import { type DrawContext, feetOf } from '../draw-context';
import { cachedSprite } from '../rig/bake';
import { add, angleOf, cycle, origin, polar, roundTo, snap, type Vec, wave } from '../rig/geometry';
import { echoColouring, playerColourings } from './colourings';
import { drawPointer, isInPicture } from './edge-pointer';

const [deep, bright, pale] = echoTones;
const settleTicks = 10;
/** An echo that is slower than this has no direction worth showing. */
const minSpeed = 30;
/** How far inside the picture's edge the pointer to an unseen echo keeps. */
const pointerInset = 22;

const chevron = cachedSprite((pen, degrees: number) =>
  pen.at(origin, degrees, () => pen.poly(bright, -3, -4.5, 0, -4.5, 4, 0, 0, 4.5, -3, 4.5, 0.5, 0)),
);

const corner = cachedSprite((pen) => pen.poly(pale, 0, 0, 5, 0, 5, 1, 1, 1, 1, 5, 0, 5));

/** Strikes out an echo that has something solid in its place. */
const cross = cachedSprite((pen) => {
  for (const side of [-8, 8]) pen.rod([side, -8], [-side, 8], pale, 1.4);
});

/** Goes round the tag of an echo that banked a scope. */
const scopeFrame = cachedSprite((pen) => {
  for (const left of [-8, 8]) pen.box(pale, left, -6, 1, 13);
  for (const left of [-8, 6]) for (const top of [-6, 6]) pen.box(pale, left, top, 3, 1);
});

const numerals = ['.#. ##. .#. .#. ###', '##. ..# .#. #.. ###', '##. ..# .#. ..# ##.'];

/** A tag with an echo's place in the stack. The top one is pale, or crossed while it cannot be popped. */
const tag = cachedSprite((pen, place: number, role: 'under' | 'top' | 'barred', owner: number) => {
  const [face, numeralColour] = role === 'top' ? [pale, echoColouring.outline] : [deep, pale];
  pen.box(face, -3, -4, 7, 9);
  pen.box(face, -4, -3, 9, 7);
  const picture = role === 'barred' ? '#...# .#.#. ..#.. .#.#. #...#' : cycle(numerals, place);
  pen.stamp([0.5, 0.5], { '#': numeralColour }, picture);
  if (owner >= 0) pen.box(cycle(playerColourings, owner).scarf[1], -3, -6, 7, 2);
});

/** Chevrons that point along the echo's velocity. A faster echo gets more of them. */
function drawHeading(
  painter: Painter,
  middle: Vec,
  { vx, vy }: Echo['hero'],
  clock: number,
  alpha: number,
): void {
  const speed = Math.hypot(vx, vy);
  if (speed < minSpeed) return;
  const degrees = roundTo(angleOf(vx, vy), 15);
  for (let index = 0; index < Math.min(3, speed / 130); index++) {
    const place = add(middle, polar(degrees, 24 + 7 * index));
    painter.sprite(chevron(degrees), ...place, {
      alpha: alpha * (0.88 + 0.12 * wave(clock / 40 - index / 4)),
    });
  }
}

function drawBrackets(painter: Painter, [x, y]: Vec, [across, down]: Vec): void {
  for (const scaleX of [-1, 1]) {
    for (const scaleY of [-1, 1])
      painter.sprite(corner(), x - across * scaleX, y - down * scaleY, { scaleX, scaleY });
  }
}

function drawMarks(echo: Echo, hero: Hero, place: number, context: DrawContext): void {
  const { painter, world } = context;
  const { x, y, height } = echo.hero;
  const middle = add(snap([x, y]), [0, -1 - height / 2]);
  const onTop = place === hero.echoes.length - 1;
  const isRelayed = onTop && isInRelay(hero);
  const role = !onTop ? 'under' : isRelayed || fitsOnceRestored(world, echo) ? 'top' : 'barred';
  const drawTag = (at: Vec): void => {
    if (echo.bank) painter.sprite(scopeFrame(), ...at);
    painter.sprite(tag(place, role, world.heroes.length > 1 ? hero.player : -1), ...at);
  };
  // The brackets and chevrons go where the pop would leave the hero.
  const landing = isRelayed ? add(feetOf(hero, context), [0, -1 - hero.height / 2]) : middle;
  drawHeading(painter, landing, echo.hero, world.clock, onTop ? 1 : 0.8);
  const fresh = Math.max(0, 1 - (world.tick - echo.tick) / settleTicks);
  const spread = Math.round(12 * fresh * fresh + 0.5 + 0.5 * wave(world.clock / 70));
  if (onTop) drawBrackets(painter, landing, [13 + spread, height / 2 + 4 + spread]);
  if (onTop && !isInPicture(middle, painter.visible)) {
    drawTag(drawPointer(painter, middle, pointerInset));
    return;
  }
  if (role === 'barred') painter.sprite(cross(), ...middle);
  // Echoes pushed from one spot set their tags side by side.
  const crowd = hero.echoes
    .slice(place + 1)
    .filter((other) => Math.hypot(other.hero.x - x, other.hero.y - y) < 10);
  drawTag([middle[0] - (echo.bank ? 19 : 11) * crowd.length, y - height - 15]);
}

/** Which echo is next, which way each will go, and where the next one is when it is out of the picture. */
export function drawEchoMarks(hero: Hero, context: DrawContext): void {
  for (const [place, echo] of hero.echoes.entries()) drawMarks(echo, hero, place, context);
}
