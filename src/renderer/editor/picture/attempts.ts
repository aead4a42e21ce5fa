/** Draws where the hero went in the last test run, and where the solver has got to. */
import { echoColouring, ghostColouring } from '#view/cast/hero/colourings';
import { drawFigure } from '#view/cast/hero/figure';
import { cachedSprite } from '#view/cast/rig/bake';
import type { SceneryPainter } from '#view/painter';
import { contains, grown } from '../geometry';
import type { Prover } from '../prove/prover';
import type { Trail } from '../trail';
import { inks, type MarkPen } from './mark-pen';
import { alertBadge } from './marks';

/** Any more would crowd the frame's other quads out. */
const mostExplored = 3000;

const cross = cachedSprite((pen) => {
  for (const side of [-5, 5]) pen.rod([side, -5], [-side, 5], inks.problem, 1.6);
});
const ring = cachedSprite((pen, colour: number) => {
  pen.ball([0.5, 0.5], colour, 14);
  pen.erase(() => pen.ball([0.5, 0.5], colour, 12));
});

/** Faint figures, and a blue one wherever an echo was pushed. */
export function drawTrailFigures(painter: SceneryPainter, { steps }: Trail): void {
  const near = grown(painter.visible, 32);
  for (const { pose, event } of steps) {
    if (!pose || !contains(near, pose)) continue;
    const [colouring, alpha] = event === 'push' ? [echoColouring, 0.8] : [ghostColouring, 0.25];
    drawFigure(painter, pose, [Math.round(pose.x), Math.round(pose.y)], colouring, { alpha });
  }
}

export function drawTrail(pen: MarkPen, { steps }: Trail): void {
  steps.forEach((step, tick) => {
    if (step.event === 'death') pen.sprite(cross(), step);
    else if (tick % 2 === 0) pen.dot(step, inks.plain, 0.7);
  });
}

export function drawSearch(pen: MarkPen, { progress, outcome }: Prover): void {
  const stuck = outcome && 'stuck' in outcome ? outcome.stuck : undefined;
  const explored = stuck?.explored ?? [];
  const stride = Math.ceil(explored.length / mostExplored);
  for (const [index, { x, y }] of explored.entries())
    if (index % stride === 0) pen.dot({ x, y: y - 4 }, inks.echo, 0.6);
  const foot = stuck?.place ?? progress?.place;
  if (!foot) return;
  const middle = { x: foot.x, y: foot.y - 13 };
  pen.sprite(ring(stuck ? inks.problem : inks.echo), middle);
  if (stuck) pen.sprite(alertBadge(inks.problem), middle);
}
