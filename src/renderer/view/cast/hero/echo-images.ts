import type { Echo } from '#game/hero/echoes';
import { chargeOf, type GearView, gearChart } from '#game/hero/gear-chart';
import type { Hero } from '#game/hero/hero';
import { movesChart } from '#game/hero/moves-chart';
import { echoTones } from '../../art/palette';
import type { DrawContext } from '../draw-context';
import { add, snap } from '../rig/geometry';
import { echoColouring } from './colourings';
import { drawFigure, locate } from './figure';
import { drawCharge } from './move-effects';
import type { HeroPose } from './pose';
import { poseAt } from './posing';
import { Scarf, scarfForce } from './scarf';
import { shownState, shownWeapon } from './shown';

/** Multiplies the colours of the echoes under the top one. */
const dimmed = 0xa0bcd8;

/** An echo is shown at least this far into its move, because the first frames of many moves look alike. */
const minPoseTicks = 5;

function poseOf(echo: Echo, gear: GearView): HeroPose {
  const moves = movesChart.view(echo.moves);
  const { clip, ticks } = shownState(moves, 0);
  const pose = poseAt({
    hero: echo.hero,
    direction: 0,
    bottom: { clip, ticks: Math.max(minPoseTicks, ticks) },
    top: shownState(moves),
    weapon: shownWeapon(gear),
  });
  return moves.depth === 1 && chargeOf(gear) !== undefined ? { ...pose, upper: 'aim' } : pose;
}

function drawEcho(echo: Echo, onTop: boolean, { painter, world }: DrawContext): void {
  const { x, y, vx, vy, facing, height } = echo.hero;
  const gear = gearChart.view(echo.gear);
  const pose = poseOf(echo, gear);
  const feet = snap([x, y]);
  const neck = add(feet, locate(pose, 'neck'));
  painter.glow(x, y - height / 2, onTop ? 44 : 28, echoTones[1], onTop ? 0.35 : 0.15);
  new Scarf({ neck, force: scarfForce(facing, 'air'), floor: y }, [vx, vy]).draw(
    painter,
    neck,
    echoColouring,
    1,
  );
  drawFigure(painter, pose, feet, echoColouring, onTop ? {} : { tint: dimmed });
  const level = chargeOf(gear);
  if (level !== undefined)
    drawCharge(
      painter,
      add(feet, locate(pose, 'muzzle')),
      { level, copies: echo.hero.chargeCopies },
      echoTones,
      world.clock,
    );
}

/** Each echo as a frozen image of the move it holds. */
export function drawEchoes({ echoes }: Hero, context: DrawContext): void {
  for (const echo of echoes) drawEcho(echo, echo === echoes.at(-1), context);
}
