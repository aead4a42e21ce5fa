import { type Colour, Pixels } from '../../art/pixels';
import type { Sprite } from '../../painter';
import { Pen } from './pen';
import { Plate } from './plate';

const plate = new Plate();

export function bake(draw: (pen: Pen) => void): Sprite {
  draw(new Pen(plate));
  return plate.print();
}

/** Makes each result once, the first time its key is asked for. */
export function remember<Key, Result>(make: (key: Key) => Result): (key: Key) => Result {
  const made = new Map<Key, Result>();
  return (key) => {
    const result = made.get(key) ?? make(key);
    made.set(key, result);
    return result;
  };
}

/**
 * A family of sprites, each baked when it is first wanted, so that start-up pays for none. Every distinct
 * list of values is kept for good: pass steps and names, never a measured quantity.
 */
export function drawing<Values extends unknown[]>(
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

/** A drawing of light, which has no outline. */
export function lightDrawing<Values extends unknown[]>(
  draw: (pen: Pen, ...values: Values) => void,
): (...values: Values) => Sprite {
  return drawing((pen, ...values: Values) => pen.glowing(() => draw(pen, ...values)));
}

/** Gives any sprite's twin in other colours. */
export function recolouring(change: (colour: Colour) => Colour): (sprite: Sprite) => Sprite {
  return remember((sprite) => {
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
