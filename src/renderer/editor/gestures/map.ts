import type { CellArea } from '#editing/edit';
import { clamp } from '#game/maths';
import { maxSide } from '#level/limits';
import { tileSize } from '#shared/units';
import { middleOf, rectangleOf, stepsBetween } from '../geometry';
import { handleUnderPointer } from '../handles';
import type { Workspace } from '../workspace';
import type { Gesture } from './gesture';

export function pan(workspace: Workspace): Gesture {
  let last = workspace.pointer;
  return {
    move() {
      const { pointer, viewport } = workspace;
      viewport.pan(last.x - pointer.x, last.y - pointer.y);
      last = pointer;
    },
  };
}

/** Moves one edge of the map. */
export function mapSizing(workspace: Workspace): Gesture {
  const { draft, viewport, selection, cursor: from } = workspace;
  const { map } = draft;
  const side = handleUnderPointer(workspace)?.side ?? { x: 0, y: 0 };
  const wanted = (): CellArea => {
    const by = stepsBetween(from, workspace.cursor, tileSize);
    const columns = clamp(map.columns + (side.x * by.x) / tileSize, 1, maxSide);
    const rows = clamp(map.rows + (side.y * by.y) / tileSize, 1, maxSide);
    return {
      column: side.x < 0 ? map.columns - columns : 0,
      row: side.y < 0 ? map.rows - rows : 0,
      columns,
      rows,
    };
  };
  return {
    preview: () => ({ box: rectangleOf(wanted()) }),
    finish() {
      const area = wanted();
      const { x, y } = middleOf(viewport.visible);
      draft.apply({ kind: 'resizeMap', area });
      selection.set([]);
      // Places count from the top left, so the picture would jump when that corner moves.
      viewport.centreOn({ x: x - area.column * tileSize, y: y - area.row * tileSize });
    },
  };
}
