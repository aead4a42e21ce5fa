import type { SuppressionField } from '#game/props/fields';
import { hash } from '../../art/noise';
import type { Colour } from '../../art/pixels';
import type { Area, SceneryPainter } from '../../painter';
import { hollow, ink, iron, silver } from '../materials';
import { drawing, lightDrawing } from '../rig/bake';
import { origin, type Vec, wave } from '../rig/geometry';
import { drawDashes, eachPanel, middleOf } from './area';
import { drawBadge } from './badge';
import type { PropPainter } from './prop-painter';

/** What a field forbids, struck through, tells it from the other kind without colour. */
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

const prohibition = drawing((pen, kind: Kind) => {
  const { colour, emblem } = kinds[kind];
  pen.ball(origin, colour, 9);
  pen.ball(origin, hollow, 7.5);
  pen.stamp(origin, { '#': silver[1] }, emblem);
  pen.rod([-5, 5], [5, -5], hollow, 1.6);
  pen.rod([-5.5, 5.5], [5.5, -5.5], colour, 0.9);
});

const mote = lightDrawing((pen, kind: Kind, size: number) => {
  const { colour } = kinds[kind];
  if (kind === 'jammer') {
    for (let step = -size; step < size; step++)
      pen.line([2 * step, step & 1 ? 1 : -1], [2 * step + 2, step & 1 ? -1 : 1], colour);
  } else for (const side of [-size, size]) pen.line([-size, side], [size, -side], colour);
});

const bracket = drawing((pen, degrees: number, colour: Colour) =>
  pen.at(origin, degrees, () => {
    pen.slab(iron, -1, -1, 7, -1, 5, 2, 2, 2, 2, 5, -1, 7);
    pen.box(colour, 0, 0, 2, 2);
  }),
);

function drawField(painter: SceneryPainter, area: Area, kind: Kind, on: boolean, clock: number): void {
  const { left, top, width, height } = area;
  const { colour } = kinds[kind];
  const [x, y] = middleOf(area);
  if (on) {
    // A jammer has no wash: its yellow would turn a violet room to mud.
    if (kind === 'nullfield') painter.rectangle(left, top, width, height, ink, 0.55);
    eachPanel(area, [20, 20], painter.visible, (cell, column, row) => {
      const life = clock / 90 + hash(column, row, left);
      const stray = (salt: number): number => 0.2 + 0.6 * hash(column + salt, row, Math.floor(life));
      const swell = wave((life % 1) / 2);
      const sprite = mote(kind, 1 + Math.round(swell * 1.4));
      painter.sprite(sprite, cell.left + stray(0) * cell.width, cell.top + stray(99) * cell.height, {
        alpha: 0.8 * swell,
      });
    });
    painter.sprite(prohibition(kind), x, y, { alpha: 0.85 });
  }
  drawDashes(painter, area, painter.visible, colour, on ? 0.9 : 0.2);
  const corners: Vec[] = [
    [left, top],
    [left + width, top],
    [left + width, top + height],
    [left, top + height],
  ];
  for (const [index, corner] of corners.entries())
    painter.sprite(bracket(90 * index, on ? colour : hollow), ...corner);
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
