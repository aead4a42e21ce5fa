import type { Colour } from '../../art/pixels';
import type { Area, Painter } from '../../painter';
import type { Vec } from '../rig/geometry';

export function middleOf({ left, top, width, height }: Area): Vec {
  return [Math.round(left + width / 2), Math.round(top + height / 2)];
}

/** A picture may reach this far beyond its panel. */
const overhang = 20;

/** Splits a span into pieces about `size` long, and visits those that touch a window. */
function eachPiece(
  [start, length]: Vec,
  size: number,
  [windowStart, windowLength]: Vec,
  visit: (start: number, length: number, index: number) => void,
): void {
  const count = Math.max(1, Math.round(length / size));
  const edge = (index: number): number => Math.round(start) + Math.round((length * index) / count);
  const first = Math.max(0, Math.floor(((windowStart - overhang - start) * count) / (length || 1)));
  for (let index = first; index < count && edge(index) < windowStart + windowLength + overhang; index++) {
    visit(edge(index), edge(index + 1) - edge(index), index);
  }
}

/**
 * Splits an area into whole-pixel panels of about `size`, so that a prop of any size is drawn from a few small
 * sprites that fit it exactly. Panels out of view are skipped.
 */
export function eachPanel(
  area: Area,
  [across, down]: Vec,
  visible: Area,
  visit: (panel: Area, column: number, row: number) => void,
): void {
  eachPiece([area.top, area.height], down, [visible.top, visible.height], (top, height, row) =>
    eachPiece([area.left, area.width], across, [visible.left, visible.width], (left, width, column) =>
      visit({ left, top, width, height }, column, row),
    ),
  );
}

/** A dashed outline, to show where something is absent now but can appear. */
export function drawDashes(painter: Painter, area: Area, visible: Area, colour: Colour, alpha: number): void {
  for (const top of [area.top, area.top + area.height - 1]) {
    eachPanel({ ...area, top, height: 1 }, [6, 1], visible, (dash) =>
      painter.rectangle(dash.left + 1, dash.top, dash.width - 3, 1, colour, alpha),
    );
  }
  for (const left of [area.left, area.left + area.width - 1]) {
    eachPanel({ ...area, left, width: 1 }, [1, 6], visible, (dash) =>
      painter.rectangle(dash.left, dash.top + 1, 1, dash.height - 3, colour, alpha),
    );
  }
}
