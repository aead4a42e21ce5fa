import type { Current } from '#game/props/fields';
import { ticksPerSecond } from '#shared/units';
import { hash } from '../../art/noise';
import { wrap } from '../../art/numbers';
import type { Area, SceneryPainter } from '../../painter';
import { white } from '../materials';
import { cachedLight, cachedSprite } from '../rig/bake';
import { angleOf, origin, roundTo, type Vec, wave } from '../rig/geometry';
import { eachPanel, middleOf } from './area';
import { drawBadge } from './badge';
import type { PropPainter } from './prop-painter';

/** It is outlined, so that it shows against a bright wall. */
const arrowhead = cachedSprite((pen, degrees: number) =>
  pen.at(origin, degrees, () => {
    for (const side of [-5, 5]) pen.rod([-2, side], [3, 0], white, 1);
  }),
);

const streak = cachedLight((pen, degrees: number, length: number) =>
  pen.at(origin, degrees, () => pen.line([-length / 2, 0], [length / 2, 0], white)),
);

/** How far each mark drifts while it fades in and out. */
const driftDistance = 36;
/** In pixels a second. Drifting faster than this, marks would only flicker; their streaks grow instead. */
const fastestDrift = 90;

/** Streaks and arrowheads that drift the way it flows. Stopped, it leaves its arrowheads, dim and still. */
function drawCurrent(painter: SceneryPainter, area: Area, flow: Vec, flowing: boolean, clock: number): void {
  const speed = Math.hypot(...flow) || 1;
  const degrees = roundTo(angleOf(...flow), 15);
  const drifted = (clock / ticksPerSecond) * Math.min(speed, fastestDrift);
  const line = streak(degrees, Math.min(24, roundTo(6 + speed / 24, 4)));
  eachPanel(area, [20, 20], painter.visible, (cell, column, row) => {
    const isArrow = (column + row) % 2 === 0;
    const [x, y] = middleOf(cell);
    if (!flowing) {
      if (isArrow) painter.sprite(arrowhead(degrees), x, y, { alpha: 0.3 });
      return;
    }
    const life = wrap(drifted / driftDistance + hash(column, row), 1);
    const along = ((life - 0.5) * driftDistance) / speed;
    painter.sprite(isArrow ? arrowhead(degrees) : line, x + flow[0] * along, y + flow[1] * along, {
      alpha: (isArrow ? 0.95 : 0.65) * wave(life / 2),
    });
  });
}

export const current: PropPainter<Current> = {
  inFront({ spec }, { painter, wiring }) {
    const wire = wiring.wire(spec.channel);
    if (wire) drawBadge(painter, wire, middleOf(spec));
  },
  behind: ({ spec, flowing }, { painter, world }) =>
    drawCurrent(painter, spec, [spec.flow.x, spec.flow.y], flowing, world.clock),
};
