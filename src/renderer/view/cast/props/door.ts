import type { Door } from '#game/props/door';
import type { Area, SceneryPainter } from '../../painter';
import { brass, cavity, gold, iron, silver, steel } from '../materials';
import { cachedSprite } from '../rig/bake';
import { origin } from '../rig/geometry';
import { drawDashes, eachPanel, middleOf } from './area';
import { badgeSize, drawBadge, type Wire } from './badge';
import type { PropPainter } from './prop-painter';

const panelLength = 16;

/**
 * One panel of a vertical door, with its origin at the end that leads as it shuts. A horizontal door rotates
 * it.
 */
const panel = cachedSprite(
  (pen, horizontal: boolean, breadth: number, length: number, leads: boolean, locked: boolean) => {
    const frame = locked ? brass : steel;
    pen.at(horizontal ? [0, breadth] : origin, horizontal ? -90 : 0, () => {
      pen.box(iron[0], 1, -length, breadth - 2, length);
      pen.clipped(() => {
        for (let top = -panelLength; top < 0; top += 4)
          pen.box([iron[0], iron[1], iron[2]], 3, top, breadth - 6, 4);
        for (const left of [1, breadth - 4]) {
          pen.box(frame[1], left, -length, 3, length);
          pen.box(frame[0], left + (horizontal ? 0 : 2), -length, 1, length);
          pen.dot([left + 1.5, -8.5], frame[2]);
        }
        if (!leads) return;
        pen.box(gold[1], 1, -5, breadth - 2, 4);
        for (let left = -2; left < breadth; left += 6)
          pen.poly(cavity, left, -1, left + 4, -5, left + 7, -5, left + 3, -1);
        pen.box(frame[2], 1, -6, breadth - 2, 1);
      });
    });
  },
);

const housing = cachedSprite((pen, horizontal: boolean, breadth: number) =>
  pen.at(horizontal ? [0, breadth] : origin, horizontal ? -90 : 0, () =>
    pen.box(silver, -1, -2, breadth + 2, 4),
  ),
);

const keyhole = cachedSprite((pen) => {
  pen.poly(gold, -8, -7, -5, -10, 5, -10, 8, -7, 8, 6, 0, 12, -8, 6);
  pen.stamp(
    origin,
    { '#': cavity },
    '.####. ###### ###### ###### .####. ..##.. ..##.. .####. .####. ###### ###### ......',
  );
});

/** A shutter that draws back toward its top or left. `open` goes from 0 to 1. */
function drawDoor(
  painter: SceneryPainter,
  area: Area,
  open: number,
  locked: boolean,
  wires: readonly Wire[],
): void {
  const horizontal = area.width > area.height;
  const reach = Math.round((horizontal ? area.width : area.height) * (1 - open));
  if (open > 0 && !locked) drawDashes(painter, area, painter.visible, silver[2], 0.85);
  const root = horizontal ? { ...area, width: 1 } : { ...area, height: 1 };
  eachPanel(
    root,
    [32, 32],
    { ...painter.visible, ...(horizontal ? { left: area.left } : { top: area.top }) },
    (strip) => {
      const breadth = horizontal ? strip.height : strip.width;
      for (let edge = reach; edge > 0; edge -= panelLength) {
        const sprite = panel(horizontal, breadth, Math.min(edge, panelLength), edge === reach, locked);
        painter.sprite(sprite, strip.left + (horizontal ? edge : 0), strip.top + (horizontal ? 0 : edge));
      }
      painter.sprite(housing(horizontal, breadth), strip.left, strip.top);
    },
  );
  const [middleX, middleY] = middleOf(area);
  // The badges move with the door, but stop at the housing so that they stay visible.
  const spread = (badgeSize * Math.max(0, wires.length - 1)) / 2;
  const along = Math.round(Math.max(reach / 2, 2 - spread));
  const place = (offset: number): [number, number] =>
    horizontal ? [area.left + along + offset, middleY] : [middleX, area.top + along + offset];
  if (locked && open < 0.8) painter.sprite(keyhole(), ...place(0));
  for (const [index, wire] of wires.entries()) drawBadge(painter, wire, place(index * badgeSize - spread));
}

export const door: PropPainter<Door> = {
  inFront({ spec, openness, needsKey }, { painter, wiring }) {
    const wires = spec.channels.flatMap((channel) => wiring.wire(channel) ?? []);
    drawDoor(painter, spec, openness, needsKey, wires);
  },
};
