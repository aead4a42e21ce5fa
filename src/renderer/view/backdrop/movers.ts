import { Brush, clear } from '../art/brush';
import { toneOf } from '../art/colour';
import { band, hash, noise, wrap } from '../art/noise';
import { type Colour, Pixels } from '../art/pixels';
import type { Sprite } from '../painter';
import type { Mover } from './layer';

/** `speed` is in radians a second. */
export function turning(sprite: Sprite, x: number, y: number, speed: number): Mover {
  return {
    x,
    y,
    plane: 'behind',
    draw: (painter, atX, atY, seconds) => painter.sprite(sprite, atX, atY, { rotation: seconds * speed }),
  };
}

export function floating(sprite: Sprite, x: number, y: number, bob: number): Mover {
  return {
    x,
    y,
    plane: 'front',
    draw: (painter, atX, atY, seconds) =>
      painter.sprite(sprite, atX, atY + Math.round(Math.sin(seconds * 0.5 + x + y / 40) * bob)),
  };
}

export function glowing(x: number, y: number, radius: number, colour: Colour, strength: number): Mover {
  return {
    x,
    y,
    plane: 'light',
    draw: (painter, atX, atY, seconds) =>
      painter.glow(atX, atY, radius, colour, strength * (0.8 + 0.3 * noise(seconds * 0.9, x, y))),
  };
}

const streamRepeat = 96;

/** A stream of water or metal falling from a point. `speed` is in pixels a second. */
export function pouring(
  x: number,
  y: number,
  size: { width: number; length: number },
  tones: readonly Colour[],
  speed: number,
): Mover {
  const { width } = size;
  const length = Math.round(size.length);
  const brush = new Brush(0, 0, width, length + streamRepeat);
  brush.wash((px, py) => {
    const streak = hash(px, Math.floor(wrap(py + hash(px, x) * streamRepeat, streamRepeat) / 16), x);
    const fromEdge = Math.min(px, width - 1 - px);
    if (fromEdge === 0 && streak < 0.4) return clear;
    return toneOf(tones, (Math.min(1, fromEdge / 3) * 0.5 + streak * 0.55) * (tones.length - 1));
  });
  const { pixels } = brush.toSprite();
  return {
    x,
    y,
    plane: 'behind',
    draw(painter, atX, atY, seconds) {
      const top = streamRepeat - Math.floor(wrap(seconds * speed, streamRepeat));
      painter.sheet({ pixels, areas: [{ left: 0, top, width, height: length }] }, atX - width / 2, atY - top);
    },
  };
}

function bakeShaft(): Sprite {
  const pixels = new Pixels(56, 340);
  for (let y = 0; y < pixels.height; y++) {
    for (let x = 0; x < pixels.width; x++) {
      const rays = Math.sin((Math.PI * (x + 0.5)) / pixels.width) * (0.45 + 0.55 * noise(x / 6, 0, 7));
      pixels.set(x, y, 0xffffff, (band(rays * (1 - y / pixels.height) * 6, x, y, 0.3) / 6) * 255);
    }
  }
  return { pixels, originX: pixels.width / 2, originY: 0 };
}

let shaft: Sprite | undefined;

/** A slanting shaft of light from above, which slowly comes and goes. */
export function shining(x: number, tint: Colour, strength: number): Mover {
  shaft ??= bakeShaft();
  const sprite = shaft;
  return {
    x,
    y: -12,
    plane: 'light',
    draw(painter, atX, atY, seconds) {
      const alpha = strength * (0.75 + 0.25 * Math.sin(seconds * 0.45 + x));
      painter.sprite(sprite, atX, atY, { rotation: 0.3, scaleY: 1.2, tint, alpha, additive: true });
    },
  };
}
