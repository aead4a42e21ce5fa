import { overlaps, toSparseImage } from '../art/areas';
import { toneOf } from '../art/colour';
import { dither, hash, noise } from '../art/noise';
import { wrap } from '../art/numbers';
import { PixelCanvas, transparent } from '../art/pixel-canvas';
import { type Colour, Pixels } from '../art/pixels';
import type { Area, SparseImage, Sprite } from '../painter';
import type { LayerAnimation } from './layer';

function isVisible(x: number, y: number, reach: number, within: readonly Area[]): boolean {
  const point = { left: x, top: y, width: 0, height: 0 };
  return within.some((area) => overlaps(point, area, reach));
}

/** `speed` is in radians a second. */
export function spinningSprite(sprite: Sprite, x: number, y: number, speed: number): LayerAnimation {
  const reach = Math.hypot(sprite.originX, sprite.originY);
  const image = toSparseImage(sprite.pixels);
  return {
    x,
    y,
    plane: 'behind',
    draw(painter, atX, atY, seconds, within) {
      if (isVisible(atX, atY, reach, within)) painter.sprite(sprite, atX, atY, { rotation: seconds * speed });
    },
    // A rotated sprite cannot be clipped.
    drawClipped: (painter, atX, atY, _seconds, within) =>
      painter.image(image, atX - sprite.originX, atY - sprite.originY, within),
  };
}

export function bobbingSprite(sprite: Sprite, x: number, y: number, bob: number): LayerAnimation {
  const image = toSparseImage(sprite.pixels);
  return {
    x,
    y,
    plane: 'front',
    draw(painter, atX, atY, seconds, within) {
      const dip = Math.round(Math.sin(seconds * 0.5 + x + y / 40) * bob);
      painter.image(image, atX - sprite.originX, atY - sprite.originY + dip, within);
    },
  };
}

export function flickeringGlow(
  x: number,
  y: number,
  radius: number,
  colour: Colour,
  strength: number,
): LayerAnimation {
  return {
    x,
    y,
    plane: 'light',
    draw(painter, atX, atY, seconds, within) {
      if (!isVisible(atX, atY, radius, within)) return;
      painter.glow(atX, atY, radius, colour, strength * (0.8 + 0.3 * noise(seconds * 0.9, x, y)));
    },
  };
}

const streamRepeat = 96;

/** A stream of water or metal falling from a point. `speed` is in pixels a second. */
export function fallingStream(
  x: number,
  y: number,
  size: { width: number; length: number },
  tones: readonly Colour[],
  speed: number,
): LayerAnimation {
  const { width } = size;
  const length = Math.round(size.length);
  const canvas = new PixelCanvas(0, 0, width, length + streamRepeat);
  canvas.fill((px, py) => {
    const streak = hash(px, Math.floor(wrap(py + hash(px, x) * streamRepeat, streamRepeat) / 16), x);
    const fromEdge = Math.min(px, width - 1 - px);
    if (fromEdge === 0 && streak < 0.4) return transparent;
    return toneOf(tones, (Math.min(1, fromEdge / 3) * 0.5 + streak * 0.55) * (tones.length - 1));
  });
  const { pixels } = canvas.toSprite();
  return {
    x,
    y,
    plane: 'behind',
    draw(painter, atX, atY, seconds, within) {
      const top = streamRepeat - Math.floor(wrap(seconds * speed, streamRepeat));
      painter.image(
        { pixels, areas: [{ left: 0, top, width, height: length }] },
        atX - width / 2,
        atY - top,
        within,
      );
    },
  };
}

const shaftSize = { width: 58, height: 390 };
/** How far a shaft runs to the left for each pixel down. */
const slant = 0.31;

/** The slant is baked in, because a rotated sprite cannot be clipped to the visible areas. */
function bakeShaft(): SparseImage {
  const { width, height } = shaftSize;
  const pixels = new Pixels(width + Math.ceil(height * slant), height);
  for (let y = 0; y < height; y++) {
    const left = Math.round((height - y) * slant);
    for (let x = 0; x < width; x++) {
      const rays = Math.sin((Math.PI * (x + 0.5)) / width) * (0.45 + 0.55 * noise(x / 6, 0, 7));
      pixels.set(left + x, y, 0xffffff, (dither(rays * (1 - y / height) * 6, left + x, y, 0.3) / 6) * 255);
    }
  }
  return toSparseImage(pixels);
}

let shaft: SparseImage | undefined;

/** A slanting shaft of light from above, which slowly comes and goes. */
export function lightShaft(x: number, tint: Colour, strength: number): LayerAnimation {
  shaft ??= bakeShaft();
  const image = shaft;
  return {
    x,
    y: -12,
    plane: 'light',
    draw(painter, atX, atY, seconds, within) {
      const alpha = strength * (0.75 + 0.25 * Math.sin(seconds * 0.45 + x));
      painter.image(image, atX - image.pixels.width + shaftSize.width / 2, atY, within, {
        tint,
        alpha,
        additive: true,
      });
    },
  };
}
