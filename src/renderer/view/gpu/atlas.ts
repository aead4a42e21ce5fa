import type { Pixels } from '../art/pixels';

export const atlasWidth = 4096;
export const atlasHeight = 2048;

/** Pictures are stacked on lanes this wide, each as low as it will go. */
const laneWidth = 16;

export interface Region {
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
  /** Regions that have a place but are not in the texture yet. Whoever holds the texture empties this. */
  readonly arrivals: Region[] = [];
  /** Whether a picture has been refused since the atlas was last emptied. */
  isFull = false;
  private readonly regions = new Map<Pixels, Region>();
  /** How far down each lane is taken. */
  private readonly lanes = new Uint16Array(atlasWidth / laneWidth);

  regionOf(pixels: Pixels): Region | undefined {
    return this.regions.get(pixels) ?? this.place(pixels);
  }

  empty(): void {
    this.regions.clear();
    this.lanes.fill(0);
    this.arrivals.length = 0;
    this.isFull = false;
  }

  private place(pixels: Pixels): Region | undefined {
    const { lanes } = this;
    const span = Math.ceil(pixels.width / laneWidth);
    let top = Infinity;
    let first = 0;
    for (let lane = 0; lane + span <= lanes.length; lane++) {
      let taken = 0;
      for (let next = lane; next < lane + span && taken < top; next++)
        taken = Math.max(taken, lanes[next] ?? 0);
      if (taken >= top) continue;
      top = taken;
      first = lane;
    }
    if (top + pixels.height > atlasHeight) {
      this.isFull = true;
      return undefined;
    }
    lanes.fill(top + pixels.height, first, first + span);
    const region = { pixels, left: first * laneWidth, top };
    this.regions.set(pixels, region);
    this.arrivals.push(region);
    return region;
  }
}
