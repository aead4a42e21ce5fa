/** What is drawn over the level's art to work on it: the grid, problems, the selection and the tool in hand. */
import { rampOf } from '#level/zones';
import { pictureHeight, pictureWidth, tileSize } from '#shared/units';
import { overlaps } from '#view/art/areas';
import type { Colour } from '#view/art/pixels';
import { cachedSprite } from '#view/cast/rig/bake';
import { rectangleOf, wholeOf } from '../geometry';
import { type Handle, handlesOf, handleUnderPointer } from '../handles';
import type { Modes } from '../modes-chart';
import { boundsOf, formOf, isStaging, newObject } from '../objects';
import { pathOf } from '../paths';
import { takesWire } from '../wires';
import type { Workspace } from '../workspace';
import { emblemOf, inkOf } from './emblems';
import { leastArtZoom } from './level-art';
import { inks, type MarkPen } from './mark-pen';

const centre = [0.5, 0.5] as const;

export const alertBadge = cachedSprite((pen, colour: Colour) => {
  pen.ball(centre, colour, 6.5);
  pen.stamp(centre, { '#': inks.dark }, '### ### ### .#. .#. ... ### ###');
});

const handleStamps: Readonly<Record<Handle['sets'], readonly [Colour, string?]>> = {
  size: [inks.selected],
  path: [inks.selected, '...#... ..###.. ...#... ####### ...#... ..###.. ...#...'],
  wire: [inks.wire, '...## ..##. .##.. ##### ..##. .##.. ##...'],
  'map size': [inks.plain, '..#.. ..#.. ##### ..#.. ..#..'],
};

const handleSprite = cachedSprite((pen, sets: Handle['sets']) => {
  const [colour, symbol] = handleStamps[sets];
  pen.ball(centre, colour, symbol ? 6 : 2.6);
  if (symbol) pen.stamp(centre, { '#': inks.dark }, symbol);
});

/** Hides all that lies beyond the map, and rules the rest in tiles. */
export function drawGrid(pen: MarkPen, { draft, viewport }: Workspace): void {
  const { painter } = pen;
  const map = viewport.areaInPicture(wholeOf(draft.map));
  const [left, top] = [Math.max(0, map.left), Math.max(0, map.top)];
  const right = Math.min(pictureWidth, map.left + map.width);
  const bottom = Math.min(pictureHeight, map.top + map.height);
  const [beyond] = rampOf(draft.level.zone);
  painter.rectangle(0, 0, pictureWidth, top, beyond);
  painter.rectangle(0, bottom, pictureWidth, pictureHeight - bottom, beyond);
  painter.rectangle(0, top, left, bottom - top, beyond);
  painter.rectangle(right, top, pictureWidth - right, bottom - top, beyond);
  pen.frame(wholeOf(draft.map), inks.plain, 0.5);
  if (viewport.zoom < leastArtZoom) return;
  const step = tileSize * viewport.zoom;
  const first = (edge: number): number => (edge < 0 ? edge % step : edge) + step;
  for (let x = first(map.left); x < right; x += step)
    painter.rectangle(x, top, 1, bottom - top, inks.plain, 0.06);
  for (let y = first(map.top); y < bottom; y += step)
    painter.rectangle(left, y, right - left, 1, inks.plain, 0.06);
}

/** Marks what the art does not show: waypoints, the edges of areas, everything from far off, and whatever has a problem. */
export function drawObjectMarks(pen: MarkPen, { draft, viewport }: Workspace): void {
  const { visible, zoom } = viewport;
  const faults = new Map(draft.problems.toReversed().map(({ object, severity }) => [object, severity]));
  for (const object of draft.map.objects) {
    if (!overlaps(object, visible, 4 * tileSize)) continue;
    const bounds = boundsOf(object);
    const form = formOf(object);
    const shape = form?.shape;
    if (form && shape === 'area' && isStaging(form)) {
      pen.frame(bounds, inkOf(form), 0.7, 0);
      const corner = { x: bounds.left + 8 / zoom, y: bounds.top + 8 / zoom };
      if (zoom >= leastArtZoom) pen.sprite(emblemOf(form.type, inkOf(form)), corner);
    } else if (zoom < leastArtZoom) pen.fill(bounds, inks.plain, shape === 'figure' ? 1 : 0.5);
    else if (shape === 'marker') {
      pen.fill(bounds, inks.plain, 0.08);
      pen.frame(bounds, inks.plain, 0.5, 0);
    } else if (shape === 'area') pen.frame(bounds, inks.plain, 0.18, 0);
    const severity = faults.get(object.id);
    if (!severity) continue;
    pen.frame(bounds, inks[severity], 1, 3);
    pen.sprite(alertBadge(inks[severity]), {
      x: bounds.left + bounds.width + 8 / zoom,
      y: bounds.top + 6 / zoom,
    });
  }
}

export function drawSelection(pen: MarkPen, workspace: Workspace): void {
  const { region, objects, only } = workspace.selection;
  if (region) {
    pen.fill(rectangleOf(region), inks.selected, 0.1);
    pen.frame(rectangleOf(region), inks.selected);
  }
  for (const object of objects) pen.frame(boundsOf(object), inks.selected);
  const path = only && pathOf(only);
  if (path) {
    pen.dottedLine(path.start, path.end, inks.selected);
    pen.frame(path.box, inks.selected, 0.5);
  }
  for (const { sets, x, y } of handlesOf(workspace)) pen.painter.sprite(handleSprite(sets), x, y);
}

/** Whether a press would put down the object in hand, rather than take hold of something. */
export function wouldPlace(workspace: Workspace, modes: Modes): boolean {
  const { pointer, form } = workspace;
  if (modes.data.marks !== 'new object' || !pointer.isOver) return false;
  return workspace.hovered?.type !== form.type && !handleUnderPointer(workspace);
}

export function drawTool(pen: MarkPen, workspace: Workspace, modes: Modes): void {
  const { gesture, pointer, cell, form, draft } = workspace;
  const { box, line, targets = [] } = gesture?.preview?.() ?? {};
  const { marks } = modes.data;
  const ends = marks === 'wire ends' ? draft.map.objects.filter(takesWire).map(boundsOf) : targets;
  for (const end of ends) pen.frame(end, inks.wire, 0.9, 2);
  if (box) {
    pen.fill(box, inks.plain, 0.2);
    pen.frame(box, inks.plain);
  }
  if (line) pen.dottedLine(...line, inks.wire);
  if (!pointer.isOver || marks === 'nothing' || handleUnderPointer(workspace)) return;
  if (marks === 'cell') {
    pen.fill(rectangleOf(cell), inks.plain, 0.2);
    pen.frame(rectangleOf(cell), inks.plain);
    return;
  }
  const object = wouldPlace(workspace, modes) ? newObject(form, cell) : workspace.hovered;
  if (object) pen.frame(boundsOf(object), inks.plain, 0.7);
}
