import type { Pixels } from '../art/pixels';

export const atlasWidth = 4096;
export const atlasHeight = 4096;

/** The atlas is packed in columns this wide. Each picture goes as near the top as it fits. */
const columnWidth = 16;

/** Terrain comes in squares of this side, and a long level has more than the atlas holds. */
const squareSide = 128;
/** Past this many, a new square takes the place of the one that has gone longest undrawn. */
const mostSquares = 160;

export interface AtlasRegion {
  readonly pixels: Pixels;
  readonly left: number;
  readonly top: number;
}

/**
 * Says where each picture lies in the one texture. A picture gets its place when it is first drawn. When
 * there is no room left the atlas is emptied and fills again with what is still in use, so the texture
 * never grows, however many levels are played.
 */
export class Atlas {
  /** Regions that are allocated but not yet in the texture. The display uploads them and empties this list. */
  readonly pendingUploads: AtlasRegion[] = [];
  /** Whether a picture has been refused since the atlas was last emptied. */
  isFull = false;
  private readonly regions = new Map<Pixels, AtlasRegion>();
  /** How far down each column is filled. */
  private readonly columns = new Uint16Array(atlasWidth / columnWidth);
  /** The frame in which each square was last drawn, in that order. */
  private readonly squares = new Map<Pixels, number>();
  private frame = 0;

  nextFrame(): void {
    this.frame++;
  }

  regionOf(pixels: Pixels): AtlasRegion | undefined {
    if (pixels.width !== squareSide || pixels.height !== squareSide)
      return this.regions.get(pixels) ?? this.place(pixels);
    const region = this.regions.get(pixels) ?? this.replaceOldSquare(pixels) ?? this.place(pixels);
    if (region && this.squares.get(pixels) !== this.frame) {
      this.squares.delete(pixels);
      this.squares.set(pixels, this.frame);
    }
    return region;
  }

  clear(): void {
    this.regions.clear();
    this.squares.clear();
    this.columns.fill(0);
    this.pendingUploads.length = 0;
    this.isFull = false;
  }

  private replaceOldSquare(pixels: Pixels): AtlasRegion | undefined {
    if (this.squares.size < mostSquares) return undefined;
    const [oldest, drawnIn] = this.squares.entries().next().value as [Pixels, number];
    if (drawnIn === this.frame) return undefined;
    const { left, top } = this.regions.get(oldest) as AtlasRegion;
    this.regions.delete(oldest);
    this.squares.delete(oldest);
    return this.assign({ pixels, left, top });
  }

  private assign(region: AtlasRegion): AtlasRegion {
    this.regions.set(region.pixels, region);
    this.pendingUploads.push(region);
    return region;
  }

  private place(pixels: Pixels): AtlasRegion | undefined {
    const { columns } = this;
    const span = Math.ceil(pixels.width / columnWidth);
    let top = Infinity;
    let first = 0;
    for (let column = 0; column + span <= columns.length; column++) {
      let taken = 0;
      for (let next = column; next < column + span && taken < top; next++)
        taken = Math.max(taken, columns[next] ?? 0);
      if (taken >= top) continue;
      top = taken;
      first = column;
    }
    if (top + pixels.height > atlasHeight) {
      this.isFull = true;
      return undefined;
    }
    columns.fill(top + pixels.height, first, first + span);
    return this.assign({ pixels, left: first * columnWidth, top });
  }
}
