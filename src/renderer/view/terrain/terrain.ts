import { tileSize } from '#shared/units';
import { gapBetween, overlaps } from '../art/areas';
import { wrap } from '../art/numbers';
import { finish } from '../art/passes';
import type { Area, SceneryPainter } from '../painter';
import { drawMovingParts, sceneryAround, sceneryNear } from '../pictures/placed-pictures';
import type { Setting, Settings } from '../zones/setting';
import { bakeChunk, type Chunk } from './chunk';
import { type Decoration, decorationReach } from './decorations';
import { waterTint } from './paint-water';
import { placeDecorations } from './place-decorations';
import { type TileGrid, wallReach } from './tile-grid';
import { maxWaterDepth } from './water-depths';

const chunkSize = 128;
/** About twenty screens, and at most 50 MB. Past that, the chunk longest out of sight is dropped. */
export const maxChunks = 400;
/** How far past the picture's edge chunks are baked ahead of need, in pixels. */
const lookAhead = 160;
/** In play it is further, since the camera may cut to the next room. */
const lookAheadInPlay = 384;
/** How far from a changed cell the rock and walls, and the water, can look different, in pixels. */
const cellReach = { dry: (wallReach + 1) * tileSize, wet: (maxWaterDepth + 1) * tileSize };
/** How far from a change a decoration can come or go: it needs headroom, a wall behind it and no rival. */
const placementReach = decorationReach.y + wallReach * tileSize;

interface BakedChunk extends Chunk {
  readonly decorations: readonly Decoration[];
  /** Its setting and its scenery, as text to compare after an edit. */
  readonly dressing: string;
}

/** The level's rock and decorations, baked a chunk at a time as the camera comes near. */
export class TerrainRenderer {
  /** Whether a chunk that is not baked yet is left out of the picture, so that no frame waits for it. */
  skipsUnbaked = false;
  /** In order of last use. */
  private readonly chunks = new Map<number, BakedChunk>();
  private readonly decorationsByChunk = new Map<number, readonly Decoration[]>();
  /** The chunks that an edit has outdated, each with its distance from the edit. They show until baked again. */
  private readonly outdated = new Map<number, number>();

  /** The chunk that `bakeUntil` has begun. */
  private begun: { readonly key: number; readonly passes: Generator<void, BakedChunk> } | undefined;

  constructor(
    private readonly grid: TileGrid,
    private readonly settings: Settings,
  ) {}

  get chunkCount(): number {
    return this.chunks.size;
  }

  /** `seconds` is the time that moving scenery shows. */
  draw(painter: SceneryPainter, image: 'behind' | 'solid', seconds = 0): void {
    eachChunk(painter.visible, 0, 0, (column, row) => {
      if (this.isSkipped(column, row)) return;
      painter.image(this.chunkAt(column, row)[image], column * chunkSize, row * chunkSize);
    });
    if (image === 'behind') this.drawMovingScenery(painter, seconds);
  }

  /** The setting of the chunk that holds a pixel. */
  settingAt(x: number, y: number): Setting {
    return this.settings.at(areaOf(Math.floor(x / chunkSize), Math.floor(y / chunkSize)));
  }

  /** Whether any of the backdrop shows through the cell that holds a pixel. */
  showsBackdrop(x: number, y: number): boolean {
    const [column, row] = [Math.floor(x / chunkSize), Math.floor(y / chunkSize)];
    if (this.isSkipped(column, row)) return true;
    const { showsBackdrop } = this.chunks.get(keyOf(column, row)) ?? this.chunkAt(column, row);
    const across = Math.floor(wrap(x, chunkSize) / tileSize);
    const down = Math.floor(wrap(y, chunkSize) / tileSize);
    return showsBackdrop[down * (chunkSize / tileSize) + across] === true;
  }

  /** Where the chunks of an area lie that are not baked yet. */
  unbakedIn(area: Area): Area[] {
    const unbaked: Area[] = [];
    eachChunk(area, 0, 0, (column, row) => {
      if (!this.chunks.has(keyOf(column, row))) unbaked.push(areaOf(column, row));
    });
    return unbaked;
  }

  /** Call when the cells or the objects in an area have changed. */
  outdate(changed: Area, what: 'cells' | 'objects'): void {
    this.begun = undefined;
    // An object changes no more than scenery and the decorations do, which make way for it.
    const least = what === 'cells' ? -Infinity : cellReach.wet;
    for (const key of this.decorationsByChunk.keys())
      if (overlaps(areaOfKey(key), changed, placementReach)) this.decorationsByChunk.delete(key);
    for (const key of this.chunks.keys()) {
      const gap = Math.max(least, gapBetween(areaOfKey(key), changed));
      if (gap < placementReach + decorationReach.y)
        this.outdated.set(key, Math.min(gap, this.outdated.get(key) ?? gap));
    }
  }

  /**
   * Bakes the nearest missing or outdated chunk around an area, if any. What an edit has touched comes first.
   * With `urgentOnly`, it leaves all but the chunks in the area that are missing or that the edit itself touched.
   */
  bakeAhead(area: Area, urgentOnly = false): boolean {
    let nearest: [number, number] | undefined;
    let nearestDistance = urgentOnly ? 1 : Infinity;
    eachChunk(area, lookAhead, lookAhead, (column, row) => {
      const key = keyOf(column, row);
      if (this.chunks.has(key) && !this.outdated.has(key)) return;
      const outOfSight = gapBetween(areaOf(column, row), area);
      const fromEdit = this.outdated.get(key) ?? 0;
      const distance = outOfSight < 0 ? fromEdit : 2 * placementReach + outOfSight;
      if (distance < nearestDistance) [nearestDistance, nearest] = [distance, [column, row]];
    });
    if (!nearest) return false;
    const key = keyOf(...nearest);
    if (this.looksTheSame(key)) this.outdated.delete(key);
    else {
      this.forget(key);
      this.chunkAt(...nearest);
    }
    return true;
  }

  /** Works on the missing chunks around an area, nearest first, until the clock reads `deadline`. */
  bakeUntil(deadline: number, area: Area): void {
    do {
      this.begun ??= this.beginNearest(area);
      if (!this.begun) return;
      const { key, passes } = this.begun;
      const { done, value } = passes.next();
      if (done) this.keep(key, value);
    } while (performance.now() < deadline);
  }

  /** Visits every decoration that could show in an area. */
  eachDecoration(area: Area, visit: (decoration: Decoration) => void): void {
    eachChunk(area, decorationReach.x, decorationReach.y, (column, row) => {
      const key = keyOf(column, row);
      const decorations =
        this.decorationsByChunk.get(key) ??
        placeDecorations(
          this.grid,
          areaOf(column, row),
          this.settings.at(areaOf(column, row)).look.decorations,
        );
      this.decorationsByChunk.set(key, decorations);
      for (const decoration of decorations) visit(decoration);
    });
  }

  private drawMovingScenery(painter: SceneryPainter, seconds: number): void {
    for (const object of sceneryNear(this.grid.level, painter.visible))
      drawMovingParts(painter, object, this.settings.at(object), seconds);
    eachChunk(painter.visible, 0, 0, (column, row) => {
      const veil = this.chunks.get(keyOf(column, row))?.veil;
      if (veil) painter.image(veil, column * chunkSize, row * chunkSize, undefined, { alpha: waterTint });
    });
  }

  private dressingOf(area: Area): string {
    return JSON.stringify([this.settings.at(area).key, sceneryAround(this.grid, area)]);
  }

  private chunkAt(column: number, row: number): BakedChunk {
    const key = keyOf(column, row);
    const chunk =
      this.chunks.get(key) ?? finish(this.begun?.key === key ? this.begun.passes : this.bake(key));
    this.keep(key, chunk);
    return chunk;
  }

  private beginNearest(area: Area): TerrainRenderer['begun'] {
    let nearest: number | undefined;
    let leastGap = Infinity;
    const { columns, rows } = this.grid.level;
    const level = { left: 0, top: 0, width: columns * tileSize, height: rows * tileSize };
    eachChunk(area, lookAheadInPlay, lookAheadInPlay, (column, row) => {
      if (this.chunks.has(keyOf(column, row)) || !overlaps(areaOf(column, row), level, 1)) return;
      const gap = gapBetween(areaOf(column, row), area);
      if (gap < leastGap) [leastGap, nearest] = [gap, keyOf(column, row)];
    });
    return nearest === undefined ? undefined : { key: nearest, passes: this.bake(nearest) };
  }

  private keep(key: number, chunk: BakedChunk): void {
    if (this.begun?.key === key) this.begun = undefined;
    this.chunks.delete(key);
    this.chunks.set(key, chunk);
    for (const oldest of this.chunks.keys()) {
      if (this.chunks.size <= maxChunks) break;
      this.forget(oldest);
    }
  }

  /** Beyond the reach of the cells that changed, a chunk can differ only by its scenery and decorations. */
  private looksTheSame(key: number): boolean {
    const before = this.chunks.get(key)?.decorations;
    let reach: number = cellReach.dry;
    this.grid.eachCell(areaOfKey(key), 0, (column, row) => {
      if (this.grid.waterDepth(column, row) > 0) reach = cellReach.wet;
    });
    if (!before || (this.outdated.get(key) ?? 0) < reach) return false;
    if (this.chunks.get(key)?.dressing !== this.dressingOf(areaOfKey(key))) return false;
    const now = this.decorationsOf(areaOfKey(key));
    const isKept = ({ kind, x, y, clearance }: Decoration, index: number): boolean => {
      const old = before[index];
      return old?.kind === kind && old.x === x && old.y === y && old.clearance === clearance;
    };
    return now.length === before.length && now.every(isKept);
  }

  private forget(key: number): void {
    this.chunks.delete(key);
    this.outdated.delete(key);
  }

  private isSkipped(column: number, row: number): boolean {
    return this.skipsUnbaked && !this.chunks.has(keyOf(column, row));
  }

  private *bake(key: number): Generator<void, BakedChunk> {
    const area = areaOfKey(key);
    const decorations = this.decorationsOf(area);
    yield;
    const chunk = yield* bakeChunk(this.grid, this.settings.at(area), area, decorations);
    return { ...chunk, decorations, dressing: this.dressingOf(area) };
  }

  private decorationsOf(area: Area): Decoration[] {
    const kinds = this.settings.all.flatMap(({ look }) => look.decorations);
    const decorations: Decoration[] = [];
    this.eachDecoration(area, (decoration) => decorations.push(decoration));
    // Neighbouring chunks must paint in the same order, or overlapping decorations would show a seam.
    return decorations.sort(
      (a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind) || a.x - b.x || a.y - b.y,
    );
  }
}

function keyOf(column: number, row: number): number {
  return row * 1024 + column;
}

function areaOf(column: number, row: number): Area {
  return { left: column * chunkSize, top: row * chunkSize, width: chunkSize, height: chunkSize };
}

function areaOfKey(key: number): Area {
  const row = Math.round(key / 1024);
  return areaOf(key - row * 1024, row);
}

function eachChunk(
  area: Area,
  marginX: number,
  marginY: number,
  visit: (column: number, row: number) => void,
): void {
  const right = (area.left + area.width + marginX) / chunkSize;
  const bottom = (area.top + area.height + marginY) / chunkSize;
  for (let row = Math.floor((area.top - marginY) / chunkSize); row < bottom; row++) {
    for (let column = Math.floor((area.left - marginX) / chunkSize); column < right; column++)
      visit(column, row);
  }
}
