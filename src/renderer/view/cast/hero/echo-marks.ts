import type { Echo } from '#game/hero/echoes';
import type { Hero } from '#game/hero/hero';
import { fits } from '#game/physics/collision';
import { overlaps } from '../../art/areas';
import { echoTones } from '../../art/palette';
import type { Area, Painter } from '../../painter';
import type { DrawContext } from '../draw-context';
import { middleOf } from '../props/area';
import { cachedSprite } from '../rig/bake';
import { add, angleOf, cycle, origin, polar, roundTo, snap, type Vec, wave } from '../rig/geometry';
import { echoColouring, playerColourings } from './colourings';

const [deep, bright, pale] = echoTones;
const settleTicks = 10;
/** An echo that is slower than this has no direction worth showing. */
const minSpeed = 30;
/** How far inside the picture's edge the pointer to an unseen echo keeps. */
const pointerInset = 22;
/**
 * The pointer moves on a superellipse with this exponent (2 is an ellipse, 1 a diamond), which avoids the HUD
 * in the corners.
 */
const pointerExponent = 1.5;

const chevron = cachedSprite((pen, degrees: number) =>
  pen.at(origin, degrees, () => pen.poly(bright, -3, -4.5, 0, -4.5, 4, 0, 0, 4.5, -3, 4.5, 0.5, 0)),
);

const corner = cachedSprite((pen) => pen.poly(pale, 0, 0, 5, 0, 5, 1, 1, 1, 1, 5, 0, 5));

/** Strikes out an echo that has something solid in its place. */
const cross = cachedSprite((pen) => {
  for (const side of [-8, 8]) pen.rod([side, -8], [-side, 8], pale, 1.4);
});

const pointer = cachedSprite((pen, degrees: number) => {
  pen.at(origin, degrees, () => pen.poly(bright, 6, -8, 19, 0, 6, 8));
  pen.ball([0.5, 0.5], bright, 10);
  pen.ball([0.5, 0.5], echoColouring.outline, 8.5);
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

/** Where the line from the middle of the picture to a point crosses the pointer's path. */
function edgeToward([x, y]: Vec, visible: Area): Vec {
  const centre = middleOf(visible);
  const [across, down] = [x - centre[0], y - centre[1]];
  const reach = (offset: number, side: number): number =>
    Math.abs(offset / (side / 2 - pointerInset)) ** pointerExponent;
  const rims = (reach(across, visible.width) + reach(down, visible.height)) ** (1 / pointerExponent);
  return add(centre, [across / rims, down / rims]);
}

function drawMarks(echo: Echo, hero: Hero, place: number, { painter, world }: DrawContext): void {
  const { x, y, width, height } = echo.hero;
  const middle = add(snap([x, y]), [0, -1 - height / 2]);
  const onTop = place === hero.echoes.length - 1;
  const role = !onTop ? 'under' : fits(world, x, y, width, height) ? 'top' : 'barred';
  const label = tag(place, role, world.heroes.length > 1 ? hero.player : -1);
  if (onTop && !overlaps({ left: middle[0], top: middle[1], width: 0, height: 0 }, painter.visible)) {
    const rim = edgeToward(middle, painter.visible);
    painter.sprite(pointer(roundTo(angleOf(middle[0] - rim[0], middle[1] - rim[1]), 15)), ...rim);
    painter.sprite(label, ...rim);
    return;
  }
  drawHeading(painter, middle, echo.hero, world.clock, onTop ? 1 : 0.8);
  const fresh = Math.max(0, 1 - (world.tick - echo.tick) / settleTicks);
  const spread = Math.round(12 * fresh * fresh + 0.5 + 0.5 * wave(world.clock / 70));
  if (onTop) drawBrackets(painter, middle, [13 + spread, height / 2 + 4 + spread]);
  if (role === 'barred') painter.sprite(cross(), ...middle);
  // Echoes pushed from one spot set their tags side by side.
  const crowd = hero.echoes
    .slice(place + 1)
    .filter((other) => Math.hypot(other.hero.x - x, other.hero.y - y) < 10);
  painter.sprite(label, middle[0] - 11 * crowd.length, y - height - 15);
}

/** Which echo is next, which way each will go, and where the next one is when it is out of the picture. */
export function drawEchoMarks(hero: Hero, context: DrawContext): void {
  for (const [place, echo] of hero.echoes.entries()) drawMarks(echo, hero, place, context);
}
