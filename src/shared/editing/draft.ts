import type { Level } from '#level/level';
import type { ObjectForm } from '#level/object-form';
import type { LocatedProblem } from '#level/problem';
import { type CheckedMap, MapChecker } from './check-map';
import { editContent } from './content-edits';
import type { CellArea, Edit, TerrainEdit } from './edit';
import type { MapContent } from './map-content';
import { withFormatFor } from './raise-format';
import { editTerrain, type TerrainChange } from './terrain-edits';

/** What a listener may have to draw again. */
export interface DraftChange {
  /** The cells that were painted. When the map is resized, `map.cells` is another array instead. */
  readonly painted: readonly CellArea[];
  /** The map as it was. Whatever did not change is the very same object, `cells` included. */
  readonly before: MapContent;
}

/** What one undo takes back: the map to return to, and the terrain that was changed in place. */
interface Step {
  readonly map: MapContent;
  readonly terrain: TerrainChange[];
}

/** A draft is played under this id, which is also its name until it has one. */
const draftId = 'Untitled';

/** A map that is being edited, with all its history. */
export class Draft {
  private content: MapContent;
  private readonly done: Step[] = [];
  private readonly undone: Step[] = [];
  /** Gathers the edits between `begin` and `end`. */
  private open: Step | undefined;
  private checked: CheckedMap | undefined;
  private readonly checker: MapChecker;
  private readonly listeners = new Set<(change: DraftChange) => void>();

  constructor(
    map: MapContent,
    readonly forms: readonly ObjectForm[],
  ) {
    this.content = { ...map, cells: map.cells.slice() };
    this.checker = new MapChecker(forms);
  }

  /** Its `cells` are painted in place. All the rest is replaced when it changes. */
  get map(): MapContent {
    return this.content;
  }

  /** The level to draw, even while it has problems, when it may lack a spawn. It shares the map's `cells`. */
  get level(): Level {
    return this.check().level;
  }

  get problems(): readonly LocatedProblem[] {
    return this.check().problems;
  }

  get canUndo(): boolean {
    return this.done.length > 0;
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  /** The level to play, which later edits leave alone. There is none while the map has problems. */
  playable(): Level | undefined {
    const { level, problems } = this.check();
    if (problems.some(({ severity }) => severity === 'problem')) return undefined;
    return { ...level, cells: level.cells.slice() };
  }

  /** Returns the function that ends the listening. */
  onChange(listener: (change: DraftChange) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Makes the edits, as one step to undo, and gives the ids of the objects that they added. */
  apply(...edits: readonly Edit[]): number[] {
    const before = this.content;
    const terrain: TerrainChange[] = [];
    for (const edit of edits) {
      if (isTerrainEdit(edit)) terrain.push(editTerrain(this.content, edit));
      else this.content = editContent(this.content, edit);
    }
    const old = new Set(before.objects);
    const edited = this.content.objects.filter((object) => !old.has(object));
    const mayNeedFormat = ['par', 'players'].some(
      (name) => this.content.properties[name] !== before.properties[name],
    );
    if (edited.length > 0 || mayNeedFormat) this.content = withFormatFor(this.content, edited, this.forms);
    const step = { map: before, terrain: terrain.filter(({ area }) => area) };
    if (!this.changes(step)) return [];
    if (this.open) this.open.terrain.push(...step.terrain);
    else this.record(step);
    this.announce(step.terrain, before);
    return edited.map(({ id }) => id).filter((id) => id >= before.nextId);
  }

  /** Stores the author's run with the map. It is no edit, so undo leaves it. */
  keepRun(run: string): void {
    const before = this.content;
    if (run === before.run) return;
    this.content = { ...before, run };
    this.announce([], before);
  }

  /** Starts a drag: all that is applied until `end` is one step. */
  begin(): void {
    this.end();
    this.open = { map: this.content, terrain: [] };
  }

  end(): void {
    if (this.open && this.changes(this.open)) this.record(this.open);
    this.open = undefined;
  }

  /** Takes back the drag so far, and goes on with it. */
  revert(): void {
    const { open } = this;
    if (!open || !this.changes(open)) return;
    this.open = { map: open.map, terrain: [] };
    this.takeBack(open, []);
  }

  undo(): void {
    this.end();
    const step = this.done.pop();
    if (step) this.takeBack(step, this.undone);
  }

  redo(): void {
    this.end();
    const step = this.undone.pop();
    if (step) this.takeBack(step, this.done);
  }

  private changes({ map, terrain }: Step): boolean {
    return map !== this.content || terrain.length > 0;
  }

  private record(step: Step): void {
    this.done.push(step);
    this.undone.length = 0;
  }

  /** Puts the step that would reverse this one on `reverse`. */
  private takeBack({ map, terrain }: Step, reverse: Step[]): void {
    const before = this.content;
    for (const change of terrain) change.flip();
    this.content = map.run === before.run ? map : { ...map, run: before.run };
    reverse.push({ map: before, terrain });
    this.announce(terrain, before);
  }

  private announce(terrain: readonly TerrainChange[], before: MapContent): void {
    this.checked = undefined;
    const painted = terrain.flatMap(({ area }) => area ?? []);
    for (const listener of this.listeners) listener({ painted, before });
  }

  private check(): CheckedMap {
    this.checked ??= this.checker.check(draftId, this.content);
    return this.checked;
  }
}

function isTerrainEdit(edit: Edit): edit is TerrainEdit {
  return ['paint', 'paintArea', 'fill', 'stamp'].includes(edit.kind);
}
