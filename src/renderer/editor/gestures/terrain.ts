import type { Tile } from '#editing/edit';
import { cellAt } from '#level/geometry';
import { Cell } from '#level/level';
import { cellsAlong, cellsBetween, middleOf, rectangleOf } from '../geometry';
import type { Workspace } from '../workspace';
import type { Gesture } from './gesture';

/** With Shift, it keeps to the row or the column in which it began. */
export function stroke(workspace: Workspace, tile: Tile = workspace.tile): Gesture {
  const first = workspace.cell;
  let last = first;
  return {
    move() {
      const { column, row } = workspace.cell;
      const isAcross = Math.abs(column - first.column) >= Math.abs(row - first.row);
      const straight = isAcross ? { column, row: first.row } : { column: first.column, row };
      const next = workspace.pointer.shift ? straight : { column, row };
      workspace.draft.apply({ kind: 'paint', cells: cellsAlong(last, next), tile });
      last = next;
    },
  };
}

export function block(workspace: Workspace, tile: Tile = workspace.tile): Gesture {
  const first = workspace.cell;
  return {
    preview: () => ({ box: rectangleOf(cellsBetween(first, workspace.cell)) }),
    finish: () =>
      workspace.draft.apply({ kind: 'paintArea', area: cellsBetween(first, workspace.cell), tile }),
  };
}

/** It takes objects if it begins on one, and terrain if not, so that a slip of the hand takes no more. */
export function erasure(workspace: Workspace): Gesture {
  const { draft, hovered } = workspace;
  let last = workspace.cell;
  const isOnRock = (cellAt(draft.map, last.column, last.row) & ~Cell.water) !== 0;
  if (!hovered || isOnRock) return stroke(workspace, 'empty');
  draft.apply({ kind: 'delete', ids: [hovered.id] });
  return {
    move() {
      for (const cell of cellsAlong(last, workspace.cell)) {
        const next = workspace.objectAt(middleOf(rectangleOf(cell)), hovered.type);
        const isElsewhere = cell.column !== last.column || cell.row !== last.row;
        if (next && isElsewhere) draft.apply({ kind: 'delete', ids: [next.id] });
      }
      last = workspace.cell;
    },
  };
}
