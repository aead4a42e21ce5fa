import type { Colour, Pixels } from './art/pixels';

/** A picture. Its origin is the point that lands where it is drawn. */
export interface Sprite {
  readonly pixels: Pixels;
  readonly originX: number;
  readonly originY: number;
}

export interface Shading {
  readonly alpha?: number;
  /** Multiplies the sprite's colours. */
  readonly tint?: Colour;
  /** From 0 to 1: how far the colours are replaced by `tint`, for flashes and silhouettes. */
  readonly solid?: number;
  /** Adds light to what is behind instead of covering it. */
  readonly additive?: boolean;
}

export interface Style extends Shading {
  /** Scales about the origin. A negative value mirrors. */
  readonly scaleX?: number;
  readonly scaleY?: number;
  /** Radians, clockwise about the origin. */
  readonly rotation?: number;
}

/** Draws in world pixels, y downward, each call over the one before. */
export interface Painter {
  sprite(sprite: Sprite, x: number, y: number, style?: Style): void;
  rectangle(left: number, top: number, width: number, height: number, colour: Colour, alpha?: number): void;
  /** A soft pool of light. */
  glow(x: number, y: number, radius: number, colour: Colour, strength: number): void;
}

export interface Area {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/**
 * A large image with a list of its non-empty areas. Transparent pixels cost as much to draw as others, so they
 * are skipped.
 */
export interface SparseImage {
  readonly pixels: Pixels;
  readonly areas: readonly Area[];
}

/** A Painter that also knows which part of the world is in view, and can draw large images. */
export interface SceneryPainter extends Painter {
  readonly visible: Area;
  /** If `within` is given, the image is clipped to those areas of the world. */
  image(image: SparseImage, left: number, top: number, within?: readonly Area[], shading?: Shading): void;
}

/** The painter of a whole frame. */
export interface FramePainter extends SceneryPainter {
  /** Shifts all that has been drawn toward a colour, as a rectangle over the whole picture would, but filling no pixel. */
  wash(colour: Colour, alpha: number): void;
}
