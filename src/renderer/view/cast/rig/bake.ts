import { type Colour, Pixels } from '../../art/pixels';
import type { Sprite } from '../../painter';
import { Pen } from './pen';
import { PenSurface } from './pen-surface';

const surface = new PenSurface();

export function bake(draw: (pen: Pen) => void): Sprite {
  draw(new Pen(surface));
  return surface.toSprite();
}

/** Makes each result once, the first time its key is asked for. */
export function memoize<ClipKey, Result>(make: (key: ClipKey) => Result): (key: ClipKey) => Result {
  const made = new Map<ClipKey, Result>();
  return (key) => {
    const result = made.get(key) ?? make(key);
    made.set(key, result);
    return result;
  };
}

/**
 * Turns a draw function into one that returns a sprite, baked on first use so that start-up is quick. Each
 * distinct list of arguments is cached for good, so pass names and rounded values, never continuous ones.
 */
export function cachedSprite<Values extends unknown[]>(
  draw: (pen: Pen, ...values: Values) => void,
): (...values: Values) => Sprite {
  const baked = new Map<string, Sprite>();
  return (...values) => {
    const key = values.join();
    const sprite = baked.get(key) ?? bake((pen) => draw(pen, ...values));
    baked.set(key, sprite);
    return sprite;
  };
}

/** Like `cachedSprite`, but with no outline. */
export function cachedLight<Values extends unknown[]>(
  draw: (pen: Pen, ...values: Values) => void,
): (...values: Values) => Sprite {
  return cachedSprite((pen, ...values: Values) => pen.noOutline(() => draw(pen, ...values)));
}

/** Makes a function that returns a recoloured copy of any sprite, and caches it. */
export function cachedRecolour(change: (colour: Colour) => Colour): (sprite: Sprite) => Sprite {
  return memoize((sprite) => {
    const { width, height, data } = sprite.pixels;
    const bytes = new DataView(data.buffer);
    const pixels = new Pixels(width, height);
    for (let index = 0; index < width * height; index++) {
      const rgba = bytes.getUint32(4 * index);
      pixels.set(index % width, Math.floor(index / width), change(rgba >>> 8), rgba & 255);
    }
    return { ...sprite, pixels };
  });
}
