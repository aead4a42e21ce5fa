export const ticksPerSecond = 60;

/** The side of a tile, in pixels. */
export const tileSize = 16;

/** The picture, in pixels, whatever the size of the window. */
export const pictureWidth = 640;
export const pictureHeight = 360;
