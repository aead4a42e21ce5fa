import { Draft } from '#editing/draft';
import { newMap } from '#editing/map-content';
import { modesChart, type Tool } from '#editor/modes-chart';
import { formOf } from '#editor/objects';
import { Workspace } from '#editor/workspace';
import { kinds } from '#game/world/kinds';
import { tileSize } from '#shared/units';
import { Machine } from '#state';

type Cell = readonly [column: number, row: number];

/** The editor's tools with no page. Cells may be fractions, and a whole one means its middle. */
export class EditorDesk {
  readonly draft: Draft;
  readonly workspace: Workspace;
  readonly modes;

  constructor(map = newMap('Test', 1)) {
    this.draft = new Draft(map, kinds);
    this.workspace = new Workspace(this.draft);
    this.modes = new Machine(modesChart, this.workspace);
    this.modes.start();
  }

  use(tool: Tool) {
    this.modes.send('tool', tool);
    return this;
  }

  point([column, row]: Cell, keys = {}) {
    const place = this.workspace.viewport.toPicture({
      x: (column + 0.5) * tileSize,
      y: (row + 0.5) * tileSize,
    });
    this.workspace.pointer = { ...place, isOver: true, shift: false, fine: false, ...keys };
    this.modes.send('move');
  }

  drag(from: Cell, to = from, { button = 'press', end = 'release', ...keys }: Record<string, unknown> = {}) {
    this.point(from, keys);
    this.modes.send(button);
    this.point([(from[0] + to[0]) / 2, (from[1] + to[1]) / 2], keys);
    this.point(to, keys);
    this.modes.send(end);
  }

  /** Returns a function that gives the object as it is by then. */
  place(type: string, from: Cell, to = from) {
    this.workspace.form = formOf({ type });
    this.workspace.selection.set([]);
    this.use('Place').drag(from, to);
    const { id } = this.workspace.selection.only;
    return () => this.draft.map.objects.find((object) => object.id === id);
  }

  cell([column, row]: Cell) {
    return this.draft.map.cells[row * this.draft.map.columns + column];
  }
}
