import type { Point } from '#level/level';
import { echoTones } from '../art/palette';
import { echoColouring } from '../cast/hero/colourings';
import { drawFigure } from '../cast/hero/figure';
import type { HeroPose } from '../cast/hero/pose';
import { ember, outlineColour } from '../cast/materials';
import { cachedSprite } from '../cast/rig/bake';
import { origin, times } from '../cast/rig/geometry';
import type { Painter } from '../painter';
import type { Forecast } from './forecast';
import { spacedAlong } from './segments';

const [, bright, pale] = echoTones;
/** How long the figure waits at the end of its path before it goes again. */
const restTicks = 30;

const bead = cachedSprite((pen) => pen.ball([0.5, 0.5], bright, 1.8));
const spark = cachedSprite((pen) => pen.ball([0.5, 0.5], pale, 3));
const burst = cachedSprite((pen) => pen.star([0.5, 0.5], pale, 6, 7, 3));
const cross = cachedSprite((pen) => {
  for (const side of [-6, 6]) pen.rod([side, -6], [-side, 6], ember[1], 1.8);
});
const sights = cachedSprite((pen) => {
  for (const angle of times(4, (mark) => 45 + 90 * mark)) {
    pen.at(origin, angle, () => pen.poly(pale, 14, 0, 21, -3.5, 21, 3.5));
  }
});

function drawEcho(painter: Painter, pose: HeroPose | undefined, alpha: number): void {
  if (pose) drawFigure(painter, pose, [Math.round(pose.x), Math.round(pose.y)], echoColouring, { alpha });
}

function drawShotLine(painter: Painter, points: readonly Point[]): void {
  const dots = spacedAlong(points, 5, 12);
  for (const { x, y } of dots) painter.rectangle(x - 2, y - 2, 4, 4, outlineColour, 0.7);
  for (const { x, y } of dots) painter.rectangle(x - 1, y - 1, 2, 2, pale);
  const end = points.at(-1);
  if (end) painter.sprite(burst(), end.x, end.y);
}

/** Beads along the body's path and a fine line along each shot's, with a figure that acts it out again and again. */
export function drawForecast(painter: Painter, forecast: Forecast, ticks: number): void {
  const { poses, path, shots, struck, endsInHarm } = forecast;
  const length = Math.max(poses.length, ...shots.map(({ from, points }) => from + points.length));
  const now = ticks % (length + restTicks);
  drawEcho(painter, poses.at(-1), 0.35);
  for (const { x, y } of spacedAlong(path, 8, 12)) painter.sprite(bead(), x, y);
  for (const { from, points } of shots) {
    drawShotLine(painter, points);
    const place = points[now - from];
    if (place) painter.sprite(spark(), place.x, place.y);
  }
  drawEcho(painter, poses[now] ?? poses.at(-1), 0.7);
  for (const { x, y } of struck) painter.sprite(sights(), x, y);
  const end = path.at(-1);
  if (end && endsInHarm) painter.sprite(cross(), end.x, end.y);
}
