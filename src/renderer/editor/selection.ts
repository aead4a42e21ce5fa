import type { Draft } from '#editing/draft';
import type { CellArea, Edit } from '#editing/edit';
import type { MapObject } from '#editing/map-content';
import { cutOut } from '#editing/terrain-edits';
import type { Grid } from '#level/geometry';
import type { Point, Rectangle } from '#level/level';
import { tileSize } from '#shared/units';
import { rectangleAround, rectangleOf } from './geometry';
import { boundsOf, formOf } from './objects';
import { rewired } from './wires';

/** A copy of what was selected, and where that lay. */
export interface Clipping {
  readonly bounds: Rectangle;
  readonly objects: readonly MapObject[];
  readonly terrain: { readonly area: CellArea; readonly grid: Grid } | undefined;
}

/** The selected objects and, if it was taken with them, the terrain of a region. */
export class Selection {
  region: CellArea | undefined;
  private ids: ReadonlySet<number> = new Set();

  constructor(private readonly draft: Draft) {}

  /** An undo may take a selected object away, so this is worked out afresh. */
  get objects(): MapObject[] {
    return this.ids.size === 0 ? [] : this.draft.map.objects.filter(({ id }) => this.ids.has(id));
  }

  /** The one selected object, if there is just one. */
  get only(): MapObject | undefined {
    const { objects, region } = this;
    return objects.length === 1 && !region ? objects[0] : undefined;
  }

  get isEmpty(): boolean {
    return !this.region && this.objects.length === 0;
  }

  has({ id }: MapObject): boolean {
    return this.ids.has(id);
  }

  set(ids: readonly number[], region?: CellArea): void {
    this.ids = new Set(ids);
    this.region = region;
  }

  toggle(object: MapObject): void {
    const others = [...this.ids].filter((id) => id !== object.id);
    this.set(this.has(object) ? others : [...others, object.id]);
  }

  copy(): Clipping | undefined {
    const { objects, region, draft } = this;
    if (this.isEmpty) return undefined;
    const bounds = region ? rectangleOf(region) : rectangleAround(objects.map(boundsOf));
    return { bounds, objects, terrain: region && { area: region, grid: cutOut(draft.map, region) } };
  }

  delete(): void {
    this.draft.apply(...this.clearRegion(), { kind: 'delete', ids: [...this.ids] });
    this.set([]);
  }

  /** In pixels, which must make whole tiles if there is a region. */
  move(by: Point): void {
    const terrain = this.copy()?.terrain;
    const area = terrain && shifted(terrain.area, by);
    const stamp: Edit[] = terrain && area ? [{ kind: 'stamp', at: area, terrain: terrain.grid }] : [];
    this.draft.apply(...this.clearRegion(), ...stamp, { kind: 'move', ids: [...this.ids], ...by });
    this.region = area;
  }

  /** Lays a clipping down some whole tiles from where it was, and selects it. A level keeps its one spawn. */
  paste({ objects, terrain }: Clipping, by: Point): void {
    const { draft } = this;
    const isSpawn = (object: MapObject): boolean => formOf(object)?.arrival === 'first';
    const wanted = draft.map.objects.some(isSpawn) ? objects.filter((each) => !isSpawn(each)) : objects;
    const copies = rewired(wanted, draft.map.objects).map((copy) => ({
      ...copy,
      left: copy.left + by.x,
      top: copy.top + by.y,
    }));
    const area = terrain && shifted(terrain.area, by);
    const stamp: Edit[] = terrain && area ? [{ kind: 'stamp', at: area, terrain: terrain.grid }] : [];
    this.set(draft.apply(...stamp, { kind: 'add', objects: copies }), area);
  }

  private clearRegion(): Edit[] {
    return this.region ? [{ kind: 'paintArea', area: this.region, tile: 'empty' }] : [];
  }
}

function shifted(area: CellArea, { x, y }: Point): CellArea {
  return { ...area, column: area.column + x / tileSize, row: area.row + y / tileSize };
}
