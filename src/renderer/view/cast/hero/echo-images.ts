import type { MachineSnapshot } from '../../../../shared/state';
import type { Echo } from '../../../game/hero/echoes';
import type { Hero } from '../../../game/hero/hero';
import { fits } from '../../../game/physics/collision';
import { clamp } from '../../art/noise';
import { echoTones } from '../../art/palette';
import type { Painter } from '../../painter';
import { drawing } from '../rig/bake';
import { add, angleOf, cycle, origin, polar, stepped, type Vec, wave } from '../rig/geometry';
import type { Scene } from '../scene';
import { echoColouring, playerColourings } from './colourings';
import { drawFigure, locate } from './figure';
import { chargeOf, drawCharge } from './flourishes';
import type { HeroPose } from './pose';
import { poseAt } from './posing';
import { pullOn, Scarf } from './scarf';

const [deep, bright, pale] = echoTones;
/** Multiplies the colours of the echoes under the top one. */
const dimmed = 0xa0bcd8;
const settleTicks = 10;
/** An echo that is slower than this has no direction worth showing. */
const leastSpeed = 30;
const edgeMargin = 14;

const chevron = drawing((pen, degrees: number) =>
  pen.at(origin, degrees, () => pen.slab(bright, -3, -4.5, 0, -4.5, 4, 0, 0, 4.5, -3, 4.5, 0.5, 0)),
);

const corner = drawing((pen) => pen.slab(pale, 0, 0, 5, 0, 5, 1, 1, 1, 1, 5, 0, 5));

const numerals = ['.#. ##. .#. .#. ###', '##. ..# .#. #.. ###', '##. ..# .#. ..# ##.'];

/** A tag with its place in the stack. The top one is solid and points at its echo, or bars the way to it. */
const tag = drawing((pen, place: number, role: 'under' | 'top' | 'barred', owner: number) => {
  if (role === 'top') pen.slab(pale, -3, 4, 4, 4, 0.5, 8);
  pen.box(role === 'top' ? pale : deep, -3, -4, 7, 9);
  pen.box(role === 'top' ? pale : deep, -4, -3, 9, 7);
  const picture = role === 'barred' ? '#...# .#.#. ..#.. .#.#. #...#' : cycle(numerals, place);
  pen.stamp([0.5, 0.5], { '#': role === 'top' ? echoColouring.outline : pale }, picture);
  if (owner >= 0) pen.box(cycle(playerColourings, owner).scarf[1], -3, -6, 7, 2);
});

function frameOf({ frames }: MachineSnapshot, index: number): [state: string, ticks: number] {
  const frame = frames.at(index);
  return [frame?.state ?? '', frame?.ticks.at(-1) ?? 0];
}

function poseOf({ hero, body, gear }: Echo): HeroPose {
  const [base, baseTicks] = frameOf(body, 0);
  const [top, topTicks] = frameOf(body, -1);
  // A move's first frames are a crouch or a blur; a moment later it can be told from every other.
  const pose = poseAt({
    hero,
    direction: 0,
    base,
    baseTicks: Math.max(5, baseTicks),
    top,
    topTicks,
    gear: frameOf(gear, 0)[0],
  });
  const holdsCharge = body.frames.length === 1 && chargeOf(...frameOf(gear, 0)) !== undefined;
  return holdsCharge ? { ...pose, upper: 'aim' } : pose;
}

/** Chevrons that lead the way it will go: more of them, the faster. */
function drawHeading(
  painter: Painter,
  middle: Vec,
  { vx, vy }: Echo['hero'],
  clock: number,
  alpha: number,
): void {
  const speed = Math.hypot(vx, vy);
  if (speed < leastSpeed) return;
  const degrees = stepped(angleOf(vx, vy), 15);
  for (let index = 0; index < Math.min(3, speed / 130); index++) {
    const place = add(middle, polar(degrees, 24 + 7 * index));
    painter.sprite(chevron(degrees), ...place, {
      alpha: alpha * (0.88 + 0.12 * wave(clock / 40 - index / 4)),
    });
  }
}

function drawFrame(painter: Painter, [x, y]: Vec, [across, down]: Vec): void {
  for (const scaleX of [-1, 1]) {
    for (const scaleY of [-1, 1])
      painter.sprite(corner(), x - across * scaleX, y - down * scaleY, { scaleX, scaleY });
  }
}

function drawEcho(echo: Echo, hero: Hero, place: number, { painter, world }: Scene): void {
  const { x, y, vx, vy, facing, width, height } = echo.hero;
  const onTop = place === hero.echoes.length - 1;
  const pose = poseOf(echo);
  const feet: Vec = [Math.round(x), Math.round(y)];
  const middle = add(feet, [0, -1 - height / 2]);
  const neck = add(feet, locate(pose, 'neck'));
  const fresh = Math.max(0, 1 - (world.tick - echo.tick) / settleTicks);
  painter.glow(...middle, onTop ? 44 : 28, bright, onTop ? 0.35 : 0.15);
  new Scarf({ neck, pull: pullOn(facing, 'air'), floor: y }, [vx, vy]).draw(painter, neck, echoColouring, 1);
  drawFigure(painter, pose, feet, echoColouring, onTop ? {} : { tint: dimmed });
  const charge = chargeOf(...frameOf(echo.gear, 0));
  if (charge !== undefined)
    drawCharge(painter, add(feet, locate(pose, 'muzzle')), charge, echoTones, world.clock);
  drawHeading(painter, middle, echo.hero, world.clock, onTop ? 1 : 0.8);
  const spread = Math.round(12 * fresh * fresh + 0.5 + 0.5 * wave(world.clock / 70));
  if (onTop) drawFrame(painter, middle, [13 + spread, height / 2 + 4 + spread]);

  // Out of the picture, the top echo's tag waits at the edge and points toward it.
  const { left, top, width: across, height: down } = painter.visible;
  const shown: Vec = [clamp(middle[0], left, left + across), clamp(middle[1], top, top + down)];
  const role = !onTop ? 'under' : fits(world, x, y, width, height) ? 'top' : 'barred';
  const sprite = tag(place, role, world.heroes.length > 1 ? hero.player : -1);
  if (!onTop || (shown[0] === middle[0] && shown[1] === middle[1])) {
    // Echoes pushed from one spot set their tags side by side.
    const crowd = hero.echoes
      .slice(place + 1)
      .filter((other) => Math.hypot(other.hero.x - x, other.hero.y - y) < 10);
    painter.sprite(sprite, feet[0] - 11 * crowd.length, feet[1] - height - 15);
    return;
  }
  const edge: Vec = [
    clamp(middle[0], left + 1.5 * edgeMargin, left + across - 1.5 * edgeMargin),
    clamp(middle[1], top + 1.5 * edgeMargin, top + down - 1.5 * edgeMargin),
  ];
  const degrees = stepped(angleOf(middle[0] - edge[0], middle[1] - edge[1]), 15);
  painter.sprite(sprite, ...edge);
  painter.sprite(chevron(degrees), ...add(edge, polar(degrees, edgeMargin)));
}

/** Each echo as a frozen image of the move it holds. */
export function drawEchoes(hero: Hero, scene: Scene): void {
  for (const [place, echo] of hero.echoes.entries()) drawEcho(echo, hero, place, scene);
}
