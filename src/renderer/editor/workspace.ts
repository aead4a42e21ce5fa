import type { Draft } from '#editing/draft';
import type { CellPlace, Tile } from '#editing/edit';
import type { MapObject } from '#editing/map-content';
import { spawnForm } from '#game/world/markers';
import type { Point } from '#level/level';
import type { ObjectForm } from '#level/object-form';
import { tileSize } from '#shared/units';
import { cellOf, contains, grown, wholeOf } from './geometry';
import type { Gesture } from './gestures/gesture';
import { isFrame, objectAt } from './objects';
import { Prover } from './prove/prover';
import { Selection } from './selection';
import { Viewport } from './viewport';

/** How far inside a frame its edge can be clicked, in pixels of the picture. */
const frameEdge = 12;

/** The mouse: its place in the picture, and the keys that are held with it. */
export interface Pointer extends Point {
  readonly isOver: boolean;
  readonly shift: boolean;
  /** Ctrl, or Command. */
  readonly fine: boolean;
}

/** What the tools work on and with. It owns the modes' machine, and knows nothing of the page. */
export class Workspace {
  readonly viewport: Viewport;
  readonly selection: Selection;
  readonly prover = new Prover();
  pointer: Pointer = { x: 0, y: 0, isOver: false, shift: false, fine: false };
  /** What is picked in the palette. */
  tile: Tile = 'solid';
  form: ObjectForm = spawnForm;
  /** The drag that is under way. */
  gesture: Gesture | undefined;

  constructor(readonly draft: Draft) {
    this.viewport = new Viewport(() => wholeOf(draft.map));
    this.selection = new Selection(draft);
    const spawn = draft.level.objects.find(spawnForm.owns);
    this.viewport.reveal({ x: spawn?.left ?? 0, y: (spawn?.top ?? 0) - 2 * tileSize });
  }

  /** The point of the world under the pointer. */
  get cursor(): Point {
    return this.viewport.toWorld(this.pointer);
  }

  get cell(): CellPlace {
    return cellOf(this.cursor);
  }

  get hovered(): MapObject | undefined {
    return this.objectAt(this.cursor);
  }

  /** What a click at a point would take, of one type if that is given. */
  objectAt(point: Point, type?: string): MapObject | undefined {
    const isMissed = (object: MapObject): boolean =>
      isFrame(object) && contains(grown(object, -frameEdge / this.viewport.zoom), point);
    return objectAt(
      this.draft,
      point,
      (object) => (type ?? object.type) === object.type && !isMissed(object),
    );
  }

  /** The step in which objects are moved and sized, in pixels. */
  get step(): number {
    return this.pointer.fine && !this.selection.region ? tileSize / 4 : tileSize;
  }
}
