import type { Size } from '#level/level';
import { transparent } from '../art/pixel-canvas';
import type { Easel } from './easel';
import type { Materials } from './materials';
import type { Place } from './path';

/** Back to front. */
export const layers = ['wall', 'wallMotif', 'hangingMotif', 'building', 'landmark', 'furniture'] as const;

interface Placing {
  readonly layer: (typeof layers)[number];
  /** It hangs on a wall, or is set in one, so a strip is built behind it where there is none. */
  readonly isMounted?: true;
}

/** A picture that keeps its proportions. Its easel's origin is the middle of its top edge. */
export interface FittedPicture extends Placing {
  /** In tiles. It is designed at this size, where one unit is one pixel. */
  readonly size: Place;
  paint(easel: Easel, materials: Materials): void;
}

/**
 * A picture that fills any rectangle. Its easel's origin is the top left corner. It is painted a chunk at a time,
 * so it must give the same pixels whatever part of it the canvas covers, and it has no lamps or moving parts.
 */
export interface FillingPicture extends Placing {
  /** Whether the zone's back wall stands behind it, or is taken away. Otherwise that is left as it is. */
  readonly backWall?: 'built' | 'removed';
  fill?(easel: Easel, materials: Materials, size: Size): void;
}

export type Picture = FittedPicture | FillingPicture;

export const landmark = (size: Place, paint: FittedPicture['paint']): Picture => ({
  layer: 'landmark',
  size,
  paint,
});

export const furniture = (size: Place, paint: FittedPicture['paint']): Picture => ({
  layer: 'furniture',
  size,
  paint,
});

export const wallHanging = (size: Place, paint: FittedPicture['paint']): Picture => ({
  ...furniture(size, paint),
  isMounted: true,
});

type Fill = NonNullable<FillingPicture['fill']>;

export const hangingMotif = (fill: Fill): Picture => ({ layer: 'hangingMotif', fill });

const gable = { width: 56, rise: 10 };

/** A motif that is a wall of its own. Its top is a row of gables, since a flat one would look like a ledge. */
export const wallMotif = (fill: Fill): Picture => ({
  layer: 'wallMotif',
  fill(easel, materials, size) {
    const { width, height } = size;
    fill(easel, materials, size);
    easel.box(0, height - 3, width, 3, materials.stone[0]);
    for (const x of [0, width - 5]) easel.box(x, 0, 5, height, materials.stone);
    const pitch = width / Math.max(1, Math.round(width / gable.width));
    easel.box(
      0,
      0,
      width,
      gable.rise + 4,
      easel.pattern((x, y, under) => {
        const depth = y - gable.rise * (((x % pitch) / pitch) * 2 - 1) ** 2;
        return depth < 0 ? transparent : depth < 4 ? materials.stone[depth < 1 || depth > 3 ? 1 : 2] : under;
      }),
    );
  },
});
