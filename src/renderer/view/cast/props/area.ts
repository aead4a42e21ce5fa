import { Cell } from '#level/level';
import type { Colour } from '../../art/pixels';
import type { Area, Painter } from '../../painter';
import type { DrawContext } from '../draw-context';
import { outlineColour } from '../materials';
import { add, polar, snap, times, type Vec } from '../rig/geometry';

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

/**
 * Splits the border of an area into pieces of about `size`. Each is given by where it starts, going clockwise, and
 * the way it runs: turned by `degrees`, a drawing has the inside below it. Pieces out of view are skipped, and so
 * are those that lie along rock, where a pattern would be taken for spikes.
 */
export function eachBorderPiece(
  area: Area,
  size: number,
  { painter, world }: DrawContext,
  visit: (start: Vec, degrees: number, length: number) => void,
): void {
  const sides = [
    { ...area, height: 0 },
    { ...area, left: area.left + area.width, width: 0 },
    { ...area, top: area.top + area.height, height: 0 },
    { ...area, width: 0 },
  ];
  for (const [index, side] of sides.entries()) {
    const degrees = 90 * index;
    eachPanel(side, [size, size], painter.visible, (piece) => {
      const { left, top, width, height } = piece;
      if (world.terrain.has(Cell.solid, ...add(middleOf(piece), polar(degrees - 90, 2)))) return;
      visit(index < 2 ? [left, top] : [left + width, top + height], degrees, width + height);
    });
  }
}

/** Where an emblem may go in its panel, best first, as shares of the panel's size from its middle. */
const emblemOffsets: readonly Vec[] = [0, -0.2, 0.2, -0.38, 0.38].flatMap((down) =>
  [0, -0.3, 0.3].map((across): Vec => [across, down]),
);

const emblemOutline = times(8, (index) => polar(45 * index, 13));

/** Splits an area into panels small enough that one is always in view, and finds a place clear of terrain in each. */
export function eachEmblemPlace(
  area: Area,
  { painter, world }: DrawContext,
  visit: (place: Vec, panel: Area) => void,
): void {
  const isClear = (place: Vec): boolean =>
    emblemOutline.every((point) => !world.terrain.has(Cell.solid | Cell.oneWay, ...add(place, point)));
  eachPanel(area, [256, 176], painter.visible, (panel) => {
    const middle = middleOf(panel);
    const places = emblemOffsets.map(([across, down]) =>
      snap(add(middle, [across * panel.width, down * panel.height])),
    );
    visit(places.find(isClear) ?? middle, panel);
  });
}

/** A dashed outline, to show where something is absent now but can appear. */
export function drawDashes(painter: Painter, area: Area, visible: Area, colour: Colour, alpha: number): void {
  // The shadow keeps a pale dash visible against a bright wall.
  const drawDash = (left: number, top: number, width: number, height: number): void => {
    painter.rectangle(left, top, width + 1, height + 1, outlineColour, alpha * 0.7);
    painter.rectangle(left, top, width, height, colour, alpha);
  };
  for (const top of [area.top, area.top + area.height - 1]) {
    eachPanel({ ...area, top, height: 1 }, [6, 1], visible, (dash) =>
      drawDash(dash.left + 1, dash.top, dash.width - 3, 1),
    );
  }
  for (const left of [area.left, area.left + area.width - 1]) {
    eachPanel({ ...area, left, width: 1 }, [1, 6], visible, (dash) =>
      drawDash(dash.left, dash.top + 1, 1, dash.height - 3),
    );
  }
}
