import type { Pixels } from '../art/pixels';

export const atlasWidth = 4096;
export const atlasHeight = 2048;

/** The atlas is packed in columns this wide. Each picture goes as near the top as it fits. */
const columnWidth = 16;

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

  regionOf(pixels: Pixels): AtlasRegion | undefined {
    return this.regions.get(pixels) ?? this.place(pixels);
  }

  clear(): void {
    this.regions.clear();
    this.columns.fill(0);
    this.pendingUploads.length = 0;
    this.isFull = false;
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
    const region = { pixels, left: first * columnWidth, top };
    this.regions.set(pixels, region);
    this.pendingUploads.push(region);
    return region;
  }
}
