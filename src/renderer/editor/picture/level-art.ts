import type { Draft } from '#editing/draft';
import type { Level, LevelObject, Rectangle } from '#level/level';
import { channelsOf } from '#level/object-form';
import { rampOf } from '#level/zones';
import { ticksPerSecond } from '#shared/units';
import { overlaps } from '#view/art/areas';
import type { SceneryPainter } from '#view/painter';
import { Scenery } from '#view/scenery';
import { rectangleAround, rectangleOf, wholeOf } from '../geometry';
import { ObjectArt } from './object-art';
import { drawFlatCells, Overview } from './overview';

/** Past this many separate changes, it is quicker to treat the area around them all as changed. */
const mostAreas = 16;
/** How long a frame may go on baking terrain, in milliseconds. It always bakes one chunk if any is wanted. */
const bakingTime = 3;
/** A level that has just opened gets longer, so that it is not seen to fill in. */
const firstBakingTime = 200;
/** Farther out than this, the art could not be made out, and its chunks would not fit the atlas. */
export const leastArtZoom = 1 / 2;

const fewer = (areas: readonly Rectangle[]): readonly Rectangle[] =>
  areas.length > mostAreas ? [rectangleAround(areas)] : areas;

function differing(before: readonly LevelObject[], after: readonly LevelObject[]): LevelObject[] {
  const [old, now] = [new Set(before), new Set(after)];
  return [...before.filter((object) => !now.has(object)), ...after.filter((object) => !old.has(object))];
}

/** A draft as the game would draw it, kept up with its edits by baking again only what they can have changed. */
export class LevelArt {
  private baked: Scenery;
  private objects: { readonly art: ObjectArt; readonly around: Rectangle } | undefined;
  private overview = new Overview();
  private painted: Rectangle[] = [];
  private hasNewObjects = false;

  constructor(private readonly draft: Draft) {
    this.baked = new Scenery(draft.level);
    draft.onChange(({ painted, before }) => {
      const { map } = draft;
      this.painted.push(...painted.map(rectangleOf));
      if (before.cells !== map.cells) this.painted = [rectangleAround([wholeOf(before), wholeOf(map)])];
      this.hasNewObjects ||= before.objects !== map.objects || before.properties !== map.properties;
    });
  }

  get scenery(): Scenery {
    const { level } = this.draft;
    if (level !== this.baked.level) this.revise(level);
    return this.baked;
  }

  /** Says whether there was anything to bake. */
  bake(visible: Rectangle, urgentOnly: boolean): boolean {
    const { terrain } = this.scenery;
    const end = performance.now() + (terrain.chunkCount === 0 ? firstBakingTime : bakingTime);
    if (!terrain.bakeAhead(visible, urgentOnly)) return false;
    while (performance.now() < end && terrain.bakeAhead(visible, urgentOnly));
    return true;
  }

  draw(painter: SceneryPainter, zoom: number, ticks: number): void {
    const { scenery, overview } = this;
    const { terrain, water, level } = scenery;
    const { visible } = painter;
    const seconds = ticks / ticksPerSecond;
    if (zoom < leastArtZoom) {
      overview.draw(painter, level, visible);
      return;
    }
    const objects = this.objectsAround(level, visible);
    terrain.skipsUnbaked = true;
    // The backdrop is painted to fill a picture at life size, and no more.
    if (zoom >= 1) scenery.drawBackdrop(painter, seconds, false);
    else painter.rectangle(visible.left, visible.top, visible.width, visible.height, rampOf(level.zone)[2]);
    for (const area of terrain.unbakedIn(visible)) drawFlatCells(painter, scenery.grid, area);
    terrain.draw(painter, 'behind');
    water.drawWaves(painter, seconds);
    objects.drawBehind(painter);
    terrain.draw(painter, 'solid');
    terrain.skipsUnbaked = false;
    objects.draw(painter);
    water.drawSurface(painter, seconds);
    scenery.drawAbyss(painter);
    objects.drawWires(painter, ticks);
  }

  /** Each step of a drag makes the art again, so it leaves out what is far off and has no wire or path to show. */
  private objectsAround(level: Level, visible: Rectangle): ObjectArt {
    const { objects } = this;
    if (objects && objects.around.width === visible.width && overlaps(objects.around, visible))
      return objects.art;
    const isShown = (object: LevelObject): boolean =>
      overlaps(object, visible, 1.5 * visible.width) || 'travel' in object || channelsOf(object).length > 0;
    this.objects = {
      art: new ObjectArt({ ...level, objects: level.objects.filter(isShown) }),
      around: { ...visible },
    };
    return this.objects.art;
  }

  private revise(level: Level): void {
    const before = this.baked.level;
    const cells = fewer(this.painted.splice(0));
    const objects = this.hasNewObjects ? fewer(differing(before.objects, level.objects)) : [];
    if (this.hasNewObjects) this.objects = undefined;
    this.hasNewObjects = false;
    if (level.zone === before.zone && level.seed === before.seed) {
      this.baked.revise(level, { cells, objects });
      for (const area of cells) this.overview.outdate(area);
    } else {
      this.baked = new Scenery(level);
      this.overview = new Overview();
    }
  }
}
