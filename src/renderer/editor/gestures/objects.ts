import type { CellPlace, Edit, NewObject } from '#editing/edit';
import type { MapObject } from '#editing/map-content';
import { clamp } from '#game/maths';
import type { Point, Rectangle } from '#level/level';
import { tileSize } from '#shared/units';
import { overlaps } from '#view/art/areas';
import {
  cellsBetween,
  contains,
  encloses,
  middleOf,
  rectangleBetween,
  rectangleOf,
  stepsBetween,
} from '../geometry';
import { handleUnderPointer } from '../handles';
import { boundsOf, isFrame, isRound, newObject, objectAt } from '../objects';
import { type Path, pathOf } from '../paths';
import { canJoin, takesWire, toggleWire } from '../wires';
import type { Workspace } from '../workspace';
import type { Gesture } from './gesture';

const leastSide = tileSize / 2;

/** Starts again from the map as it was at the press, each time that the pointer has gone another whole step. */
function inSteps(workspace: Workspace, from: Point, apply: (by: Point) => void): Gesture {
  let last = stepsBetween(from, workspace.cursor, workspace.step);
  return {
    move() {
      const by = stepsBetween(from, workspace.cursor, workspace.step);
      if (by.x === last.x && by.y === last.y) return;
      last = by;
      workspace.draft.revert();
      apply(by);
    },
  };
}

/** A click puts one down. A drag sizes an area, and carries a figure. Once each player has a spawn, the last is moved. */
export function placement(workspace: Workspace): Gesture {
  const { draft, form, selection, cell: first } = workspace;
  const spawns = draft.map.objects.filter(({ type }) => type === form.type && form.arrival === 'first');
  const existing = spawns[draft.level.players - 1];
  const wanted = (): NewObject => {
    const area = cellsBetween(first, workspace.cell);
    const object = newObject(form, workspace.cell);
    if (form.shape === 'figure' || area.columns * area.rows === 1) return object;
    const box = rectangleOf(area);
    const side = Math.max(box.width, box.height);
    if (isRound(form)) return { ...object, ...box, width: side, height: side };
    if (form.shape !== 'line')
      return { ...object, ...box, ...(form.size[1] < 1 && { height: object.height }) };
    const { x, y } = middleOf(rectangleOf(first));
    return area.rows >= area.columns
      ? { ...object, ...box, left: x - leastSide / 2, width: leastSide }
      : { ...object, ...box, top: y - leastSide / 2, height: leastSide };
  };
  let shown = '';
  return {
    move() {
      const object = wanted();
      if (JSON.stringify(object) === shown) return;
      shown = JSON.stringify(object);
      draft.revert();
      if (existing) draft.apply({ kind: 'resize', id: existing.id, to: object });
      selection.set(existing ? [existing.id] : draft.apply({ kind: 'add', objects: [object] }));
    },
  };
}

export function movement(workspace: Workspace): Gesture {
  const { selection, hovered, cursor } = workspace;
  const isInRegion = selection.region && contains(rectangleOf(selection.region), cursor);
  if (hovered && !isInRegion && !selection.has(hovered)) selection.set([hovered.id]);
  const { region } = selection;
  return inSteps(workspace, cursor, (by) => {
    selection.region = region;
    if (by.x || by.y) selection.move(by);
  });
}

export function sizing(workspace: Workspace): Gesture {
  const object = workspace.selection.only as MapObject;
  const side = handleUnderPointer(workspace)?.side ?? { x: 0, y: 0 };
  return inSteps(workspace, workspace.cursor, (by) => {
    let width = side.x ? Math.max(leastSide, object.width + side.x * by.x) : object.width;
    let height = side.y ? Math.max(leastSide, object.height + side.y * by.y) : object.height;
    if (isRound(object)) width = height = Math.max(side.x ? width : 0, side.y ? height : 0);
    const left = side.x < 0 ? object.left + object.width - width : object.left;
    const top = side.y < 0 ? object.top + object.height - height : object.top;
    workspace.draft.apply({ kind: 'resize', id: object.id, to: { left, top, width, height } });
  });
}

/** Ends the selected object's path at the pointer. */
export function path(workspace: Workspace): Gesture {
  const object = workspace.selection.only as MapObject;
  const { distancesTo } = pathOf(object) as Path;
  const set = ([name, pixels]: [string, number]): Edit => ({
    kind: 'setProperty',
    ids: [object.id],
    name,
    value: pixels === 0 ? undefined : String(pixels / tileSize),
  });
  let shown = JSON.stringify(distancesTo(workspace.cursor, workspace.step));
  return {
    move() {
      const distances = distancesTo(workspace.cursor, workspace.step);
      if (JSON.stringify(distances) === shown) return;
      shown = JSON.stringify(distances);
      workspace.draft.revert();
      workspace.draft.apply(...Object.entries(distances).map(set));
    },
  };
}

export function wire(workspace: Workspace): Gesture {
  const { draft, selection } = workspace;
  const isByHandle = handleUnderPointer(workspace)?.sets === 'wire';
  const from = (isByHandle ? selection.only : objectAt(draft, workspace.cursor, takesWire)) as MapObject;
  const fits = (other: MapObject): boolean => canJoin(from, other);
  const targets = draft.map.objects.filter(fits).map(boundsOf);
  const end = (): MapObject | undefined => objectAt(draft, workspace.cursor, fits);
  return {
    preview() {
      const to = end();
      const line = [middleOf(boundsOf(from)), to ? middleOf(boundsOf(to)) : workspace.cursor] as const;
      return { line, targets, ...(to && { box: boundsOf(to) }) };
    },
    finish() {
      const to = end();
      if (to) draft.apply(...toggleWire(from, to, draft.map.objects));
    },
  };
}

/** Selects the objects that the box touches, but not a frame that it lies inside. Shift adds them to those selected. */
export function objectBox(workspace: Workspace): Gesture {
  const { draft, selection, cursor: from, pointer } = workspace;
  const kept = pointer.shift ? selection.objects : [];
  const box = (): Rectangle => rectangleBetween(from, workspace.cursor);
  return {
    move() {
      const touched = draft.map.objects.filter(
        (object) => overlaps(boundsOf(object), box()) && !(isFrame(object) && encloses(object, box())),
      );
      selection.set([...kept, ...touched].map(({ id }) => id));
    },
    preview: () => ({ box: box() }),
  };
}

/** Selects terrain, with the objects whose middles are in it. */
export function regionBox(workspace: Workspace): Gesture {
  const { draft, selection, cell: first } = workspace;
  const onMap = ({ column, row }: CellPlace): CellPlace => ({
    column: clamp(column, 0, draft.map.columns - 1),
    row: clamp(row, 0, draft.map.rows - 1),
  });
  return {
    move() {
      const region = cellsBetween(onMap(first), onMap(workspace.cell));
      const inside = draft.map.objects.filter((each) =>
        contains(rectangleOf(region), middleOf(boundsOf(each))),
      );
      selection.set(
        inside.map(({ id }) => id),
        region,
      );
    },
  };
}
