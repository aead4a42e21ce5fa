import type { SuppressionField } from '#game/props/fields';
import { hash } from '../../art/noise';
import type { Colour } from '../../art/pixels';
import type { Area, SceneryPainter } from '../../painter';
import { cavity, iron, outlineColour, silver } from '../materials';
import { cachedLight, cachedSprite } from '../rig/bake';
import { origin, type Vec, wave } from '../rig/geometry';
import { drawDashes, eachPanel, middleOf } from './area';
import { drawBadge } from './badge';
import type { PropPainter } from './prop-painter';

/** Each kind of field shows a crossed-out icon of what it forbids, so that they differ without colour. */
const kinds = {
  nullfield: {
    colour: 0xe6dcff,
    emblem: '######## ######## ........ ######## ######## ........ ######## ########',
  },
  jammer: {
    colour: 0xd6e85a,
    emblem: '........ .......# ######## ######## ####...# .##..... .##..... ........',
  },
} as const;
type Kind = keyof typeof kinds;

const forbiddenSign = cachedSprite((pen, kind: Kind) => {
  const { colour, emblem } = kinds[kind];
  pen.ball(origin, colour, 9);
  pen.ball(origin, cavity, 7.5);
  pen.stamp(origin, { '#': silver[1] }, emblem);
  pen.rod([-5, 5], [5, -5], cavity, 1.6);
  pen.rod([-5.5, 5.5], [5.5, -5.5], colour, 0.9);
});

const mote = cachedLight((pen, kind: Kind, size: number) => {
  const { colour } = kinds[kind];
  if (kind === 'jammer') {
    for (let step = -size; step < size; step++)
      pen.line([2 * step, step & 1 ? 1 : -1], [2 * step + 2, step & 1 ? -1 : 1], colour);
  } else for (const side of [-size, size]) pen.line([-size, side], [size, -side], colour);
});

const bracket = cachedSprite((pen, degrees: number, colour: Colour) =>
  pen.at(origin, degrees, () => {
    pen.poly(iron, -1, -1, 7, -1, 5, 2, 2, 2, 2, 5, -1, 7);
    pen.box(colour, 0, 0, 2, 2);
  }),
);

function drawField(painter: SceneryPainter, area: Area, kind: Kind, on: boolean, clock: number): void {
  const { left, top, width, height } = area;
  const { colour } = kinds[kind];
  const [x, y] = middleOf(area);
  if (on) {
    // A jammer has no fill, because yellow over a violet room looks muddy.
    if (kind === 'nullfield') painter.rectangle(left, top, width, height, outlineColour, 0.55);
    eachPanel(area, [20, 20], painter.visible, (cell, column, row) => {
      const life = clock / 90 + hash(column, row, left);
      const jitter = (salt: number): number => 0.2 + 0.6 * hash(column + salt, row, Math.floor(life));
      const swell = wave((life % 1) / 2);
      const sprite = mote(kind, 1 + Math.round(swell * 1.4));
      painter.sprite(sprite, cell.left + jitter(0) * cell.width, cell.top + jitter(99) * cell.height, {
        alpha: 0.8 * swell,
      });
    });
    painter.sprite(forbiddenSign(kind), x, y, { alpha: 0.85 });
  }
  drawDashes(painter, area, painter.visible, colour, on ? 0.9 : 0.2);
  const corners: Vec[] = [
    [left, top],
    [left + width, top],
    [left + width, top + height],
    [left, top + height],
  ];
  for (const [index, corner] of corners.entries())
    painter.sprite(bracket(90 * index, on ? colour : cavity), ...corner);
}

/** A field lies behind the terrain, so that it fills a room of any shape without tinting the rock. */
function fieldPainter(kind: Kind): PropPainter<SuppressionField> {
  return {
    inFront({ spec }, { painter, wiring }) {
      const wire = wiring.wire(spec.channel);
      if (wire) drawBadge(painter, wire, [middleOf(spec)[0], spec.top]);
    },
    behind: ({ spec, working }, { painter, world }) => drawField(painter, spec, kind, working, world.clock),
  };
}

export const nullfield = fieldPainter('nullfield');
export const jammer = fieldPainter('jammer');
