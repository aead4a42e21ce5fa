import { tileSize } from '#shared/units';
import { wrap } from '../art/numbers';
import type { Area, SceneryPainter } from '../painter';
import type { ZoneLook } from '../zones/zone-look';
import { bakeChunk, type Chunk } from './chunk';
import { type Decoration, decorationReach } from './decorations';
import { placeDecorations } from './place-decorations';
import type { TileGrid } from './tile-grid';

const chunkSize = 128;
/** About twenty screens, and at most 50 MB. Past that, the chunk longest out of sight is dropped. */
export const maxChunks = 400;
/** How far past the picture's edge chunks are baked ahead of need, in pixels. */
const lookAhead = 160;

/** The level's rock and decorations, baked a chunk at a time as the camera comes near. */
export class TerrainRenderer {
  /** In order of last use. */
  private readonly chunks = new Map<number, Chunk>();
  private readonly decorationsByChunk = new Map<number, readonly Decoration[]>();

  constructor(
    private readonly grid: TileGrid,
    private readonly look: ZoneLook,
  ) {}

  get chunkCount(): number {
    return this.chunks.size;
  }

  draw(painter: SceneryPainter, image: 'behind' | 'solid'): void {
    eachChunk(painter.visible, 0, 0, (column, row) => {
      painter.image(this.chunkAt(column, row)[image], column * chunkSize, row * chunkSize);
    });
  }

  /** Whether any of the backdrop shows through the cell that holds a pixel. */
  showsBackdrop(x: number, y: number): boolean {
    const [column, row] = [Math.floor(x / chunkSize), Math.floor(y / chunkSize)];
    const { showsBackdrop } = this.chunks.get(keyOf(column, row)) ?? this.chunkAt(column, row);
    const across = Math.floor(wrap(x, chunkSize) / tileSize);
    const down = Math.floor(wrap(y, chunkSize) / tileSize);
    return showsBackdrop[down * (chunkSize / tileSize) + across] === true;
  }

  /** Bakes the nearest missing chunk around an area, if any. One a frame keeps well ahead of any fall. */
  bakeAhead(area: Area): boolean {
    let nearest: [number, number] | undefined;
    let nearestDistance = Infinity;
    eachChunk(area, lookAhead, lookAhead, (column, row) => {
      if (this.chunks.has(keyOf(column, row))) return;
      const distance = Math.max(
        Math.abs((column + 0.5) * chunkSize - area.left - area.width / 2) - area.width / 2,
        Math.abs((row + 0.5) * chunkSize - area.top - area.height / 2) - area.height / 2,
      );
      if (distance < nearestDistance) [nearestDistance, nearest] = [distance, [column, row]];
    });
    if (nearest) this.chunkAt(...nearest);
    return nearest !== undefined;
  }

  /** Visits every decoration that could show in an area. */
  eachDecoration(area: Area, visit: (decoration: Decoration) => void): void {
    eachChunk(area, decorationReach.x, decorationReach.y, (column, row) => {
      const key = keyOf(column, row);
      const decorations =
        this.decorationsByChunk.get(key) ??
        placeDecorations(this.grid, areaOf(column, row), this.look.decorations);
      this.decorationsByChunk.set(key, decorations);
      for (const decoration of decorations) visit(decoration);
    });
  }

  private chunkAt(column: number, row: number): Chunk {
    const key = keyOf(column, row);
    const chunk = this.chunks.get(key) ?? this.bake(areaOf(column, row));
    this.chunks.delete(key);
    this.chunks.set(key, chunk);
    for (const oldest of this.chunks.keys()) {
      if (this.chunks.size <= maxChunks) break;
      this.chunks.delete(oldest);
    }
    return chunk;
  }

  private bake(area: Area): Chunk {
    const kinds = this.look.decorations;
    const decorations: Decoration[] = [];
    this.eachDecoration(area, (decoration) => decorations.push(decoration));
    // Neighbouring chunks must paint in the same order, or overlapping decorations would show a seam.
    decorations.sort((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind) || a.x - b.x || a.y - b.y);
    return bakeChunk(this.grid, this.look, area, decorations);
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
