import { tileSize } from '#shared/units';
import { wrap } from '../art/numbers';
import type { Area, SceneryPainter } from '../painter';
import type { ZoneLook } from '../zones/zone-look';
import { bakeChunk, type Chunk } from './chunk';
import { type Fixture, fixtureReach } from './fixtures';
import { scatter } from './scatter';
import type { Site } from './site';

const chunkSize = 128;
/** About twenty screens, and at most 50 MB. Past that, the chunk longest out of sight is dropped. */
export const mostChunks = 400;
/** How far past the picture's edge chunks are baked ahead of need, in pixels. */
const lookAhead = 160;

/** The level's rock and dressing, baked a chunk at a time as the camera comes near. */
export class Terrain {
  /** In order of last use. */
  private readonly chunks = new Map<number, Chunk>();
  private readonly scattered = new Map<number, readonly Fixture[]>();

  constructor(
    private readonly site: Site,
    private readonly look: ZoneLook,
  ) {}

  get chunksHeld(): number {
    return this.chunks.size;
  }

  draw(painter: SceneryPainter, sheet: 'behind' | 'solid'): void {
    eachChunk(painter.visible, 0, 0, (column, row) => {
      painter.sheet(this.chunkAt(column, row)[sheet], column * chunkSize, row * chunkSize);
    });
  }

  /** Whether any of the distance shows through the cell that holds a pixel. */
  seesThrough(x: number, y: number): boolean {
    const [column, row] = [Math.floor(x / chunkSize), Math.floor(y / chunkSize)];
    const { seesThrough } = this.chunks.get(keyOf(column, row)) ?? this.chunkAt(column, row);
    const across = Math.floor(wrap(x, chunkSize) / tileSize);
    const down = Math.floor(wrap(y, chunkSize) / tileSize);
    return seesThrough[down * (chunkSize / tileSize) + across] === true;
  }

  /** Bakes the nearest missing chunk around an area, if any. One a frame keeps well ahead of any fall. */
  bakeAhead(area: Area): boolean {
    let nearest: [number, number] | undefined;
    let least = Infinity;
    eachChunk(area, lookAhead, lookAhead, (column, row) => {
      if (this.chunks.has(keyOf(column, row))) return;
      const distance = Math.max(
        Math.abs((column + 0.5) * chunkSize - area.left - area.width / 2) - area.width / 2,
        Math.abs((row + 0.5) * chunkSize - area.top - area.height / 2) - area.height / 2,
      );
      if (distance < least) [least, nearest] = [distance, [column, row]];
    });
    if (nearest) this.chunkAt(...nearest);
    return nearest !== undefined;
  }

  /** Visits every fixture that could show in an area. */
  eachFixture(area: Area, visit: (fixture: Fixture) => void): void {
    eachChunk(area, fixtureReach.x, fixtureReach.y, (column, row) => {
      const key = keyOf(column, row);
      const fixtures = this.scattered.get(key) ?? scatter(this.site, areaOf(column, row), this.look.fixtures);
      this.scattered.set(key, fixtures);
      for (const fixture of fixtures) visit(fixture);
    });
  }

  private chunkAt(column: number, row: number): Chunk {
    const key = keyOf(column, row);
    const chunk = this.chunks.get(key) ?? this.bake(areaOf(column, row));
    this.chunks.delete(key);
    this.chunks.set(key, chunk);
    for (const oldest of this.chunks.keys()) {
      if (this.chunks.size <= mostChunks) break;
      this.chunks.delete(oldest);
    }
    return chunk;
  }

  private bake(area: Area): Chunk {
    const kinds = this.look.fixtures;
    const fixtures: Fixture[] = [];
    this.eachFixture(area, (fixture) => fixtures.push(fixture));
    // Neighbouring chunks must agree on what lies over what.
    fixtures.sort((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind) || a.x - b.x || a.y - b.y);
    return bakeChunk(this.site, this.look, area, fixtures);
  }
}

function keyOf(column: number, row: number): number {
  return row * 1024 + column;
}

function areaOf(column: number, row: number): Area {
  return { left: column * chunkSize, top: row * chunkSize, width: chunkSize, height: chunkSize };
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
