import { hash, wrap } from '../../art/noise';
import type { Colour } from '../../art/pixels';
import type { Area, SceneryPainter } from '../../painter';
import { hollow, iron, silver, white } from '../materials';
import { drawing, lightDrawing } from '../rig/bake';
import { angleOf, origin, stepped, type Vec, wave } from '../rig/geometry';
import { drawDashes, eachPanel, middleOf } from './area';
import { drawBadge, type Wire } from './badge';

/** What a field forbids, struck through, tells it from the other kind without colour. */
const kinds = {
  nullfield: {
    colour: 0xe6dcff,
    wash: 0x05020c,
    emblem: '######## ######## ........ ######## ######## ........ ######## ########',
  },
  jammer: {
    colour: 0xd6e85a,
    wash: 0x6a7010,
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

export function drawField(painter: SceneryPainter, area: Area, kind: Kind, on: boolean, clock: number): void {
  const { left, top, width, height } = area;
  const { colour, wash } = kinds[kind];
  const [x, y] = middleOf(area);
  if (on) {
    painter.rectangle(left, top, width, height, wash, kind === 'jammer' ? 0.18 : 0.5);
    eachPanel(area, [20, 20], painter.visible, (cell, column, row) => {
      const life = clock / 90 + hash(column, row, left);
      const stray = (salt: number): number => 0.2 + 0.6 * hash(column + salt, row, Math.floor(life));
      const swell = wave((life % 1) / 2);
      const sprite = mote(kind, 1 + Math.round(swell * 1.4));
      painter.sprite(sprite, cell.left + stray(0) * cell.width, cell.top + stray(99) * cell.height, {
        alpha: 0.55 * swell,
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

const streak = lightDrawing((pen, degrees: number, arrow: boolean) =>
  pen.at(origin, degrees, () => {
    pen.line([-7, 0], [arrow ? -2 : 3, 0], white);
    if (arrow) for (const side of [-3, 3]) pen.line([0, side], [3, 0], white);
  }),
);

const streakRun = 28;

/** Streaks and arrowheads that drift the way it flows. Stopped, it leaves the arrowheads, faint and still. */
export function drawCurrent(
  painter: SceneryPainter,
  area: Area,
  flow: Vec,
  flowing: boolean,
  wire: Wire | undefined,
  clock: number,
): void {
  const speed = Math.hypot(...flow) || 1;
  const degrees = stepped(angleOf(...flow), 15);
  eachPanel(area, [22, 18], painter.visible, (cell, column, row) => {
    const arrow = (column + row) % 2 === 0;
    const life = flowing ? wrap((clock * speed) / 60 / streakRun + hash(column, row), 1) : 0.5;
    const run = ((life - 0.5) * streakRun) / speed;
    const [x, y] = middleOf(cell);
    const alpha = flowing ? 0.7 * wave(life / 2) : 0.14;
    if (flowing || arrow)
      painter.sprite(streak(degrees, arrow), x + flow[0] * run, y + flow[1] * run, { alpha });
  });
  if (wire) drawBadge(painter, wire, middleOf(area));
}
