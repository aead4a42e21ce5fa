import type { Echo } from '#game/hero/echoes';
import type { Hero } from '#game/hero/hero';
import type { MachineSnapshot } from '#state';
import { echoTones } from '../../art/palette';
import { add, snap } from '../rig/geometry';
import type { Scene } from '../scene';
import { echoColouring } from './colourings';
import { drawFigure, locate } from './figure';
import { chargeOf, drawCharge } from './flourishes';
import type { HeroPose } from './pose';
import { poseAt } from './posing';
import { pullOn, Scarf } from './scarf';

/** Multiplies the colours of the echoes under the top one. */
const dimmed = 0xa0bcd8;

function stateAt({ frames }: MachineSnapshot, index: number): [state: string, ticks: number] {
  const frame = frames.at(index);
  return [frame?.state ?? '', frame?.ticks.at(-1) ?? 0];
}

function poseOf({ hero, body, gear }: Echo): HeroPose {
  const [base, baseTicks] = stateAt(body, 0);
  const [top, topTicks] = stateAt(body, -1);
  // A move's first frames are a crouch or a blur; a moment later it can be told from every other.
  const pose = poseAt({
    hero,
    direction: 0,
    base,
    baseTicks: Math.max(5, baseTicks),
    top,
    topTicks,
    gear: stateAt(gear, 0)[0],
  });
  const holdsCharge = body.frames.length === 1 && chargeOf(...stateAt(gear, 0)) !== undefined;
  return holdsCharge ? { ...pose, upper: 'aim' } : pose;
}

function drawEcho(echo: Echo, onTop: boolean, { painter, world }: Scene): void {
  const { x, y, vx, vy, facing, height } = echo.hero;
  const pose = poseOf(echo);
  const feet = snap([x, y]);
  const neck = add(feet, locate(pose, 'neck'));
  painter.glow(x, y - height / 2, onTop ? 44 : 28, echoTones[1], onTop ? 0.35 : 0.15);
  new Scarf({ neck, pull: pullOn(facing, 'air'), floor: y }, [vx, vy]).draw(painter, neck, echoColouring, 1);
  drawFigure(painter, pose, feet, echoColouring, onTop ? {} : { tint: dimmed });
  const charge = chargeOf(...stateAt(echo.gear, 0));
  if (charge !== undefined)
    drawCharge(painter, add(feet, locate(pose, 'muzzle')), charge, echoTones, world.clock);
}

/** Each echo as a frozen image of the move it holds. */
export function drawEchoes({ echoes }: Hero, scene: Scene): void {
  for (const echo of echoes) drawEcho(echo, echo === echoes.at(-1), scene);
}
