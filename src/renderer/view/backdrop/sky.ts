import { pictureHeight, pictureWidth } from '#shared/units';
import { makeRamp, toneOf } from '../art/colour';
import { dither, noise } from '../art/noise';
import { lerp } from '../art/numbers';
import { PixelCanvas } from '../art/pixel-canvas';
import type { Colour } from '../art/pixels';

const skyBands = 22;
/** Brightness is worked out at every this many pixels, and blended between, to keep loading short. */
const stride = 4;

/** A dithered sky. `brightness` gives each pixel's position along the gradient of `stops`, from 0 to 1. */
export function paintSky(
  stops: readonly Colour[],
  brightness: (x: number, y: number) => number,
): PixelCanvas {
  const canvas = new PixelCanvas(0, 0, pictureWidth, pictureHeight);
  const ramp = makeRamp(stops, skyBands);
  const columns = pictureWidth / stride + 1;
  const samples = new Float32Array(columns * (pictureHeight / stride + 1)).map(
    (_, at) => brightness((at % columns) * stride, Math.floor(at / columns) * stride) * (skyBands - 1),
  );
  const along = (at: number, share: number): number => lerp(samples[at] ?? 0, samples[at + 1] ?? 0, share);
  canvas.fill((x, y) => {
    const at = Math.floor(y / stride) * columns + Math.floor(x / stride);
    const share = (x % stride) / stride;
    return toneOf(
      ramp,
      dither(lerp(along(at, share), along(at + columns, share), (y % stride) / stride), x, y, 0.6),
    );
  });
  return canvas;
}

/** Long, billowing clouds, from -0.5 to 0.5. */
export function clouds(x: number, y: number, seed: number): number {
  return (
    noise(x / 150, y / 42, seed) * 0.55 +
    noise(x / 52, y / 19, seed + 1) * 0.3 +
    noise(x / 18, y / 9, seed + 2) * 0.15 -
    0.5
  );
}

/** 1 at the middle of an oval, fading to nothing around its rim. */
export function radialFalloff(x: number, y: number, radiusX: number, radiusY: number): number {
  return Math.exp(-2 * ((x / radiusX) ** 2 + (y / radiusY) ** 2));
}
