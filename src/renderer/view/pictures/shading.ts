/** Solid shapes in canvas pixels, outlined and lit from the top left. */
import { overlaps } from '../art/areas';
import { dither, noise } from '../art/noise';
import type { PixelCanvas, PixelPaint } from '../art/pixel-canvas';
import type { Colour } from '../art/pixels';
import type { Area } from '../painter';
import type { Material } from './materials';
import type { Place } from './path';

/** A material is shaded as a solid. Anything else is painted flat. */
export type Finish = Material | PixelPaint;

export const isMaterial = (finish: Finish): finish is Material => typeof finish === 'object';

const mottleSide = 128;
const mottleSteps = 64;
/** Noise and dither, to add to a tone before it is rounded down. Nearly every pixel of scenery needs it. */
const mottle = Float32Array.from({ length: mottleSide ** 2 }, (_, at) => {
  const [x, y] = [at % mottleSide, Math.floor(at / mottleSide)];
  return 0.5 + (noise(x / 6, y / 9, 11) - 0.5) * 0.55 + dither(0, x, y, 0.35 * mottleSteps) / mottleSteps;
});

/** A tone of a material, mottled by age. It is never the outline's. */
export function worn(material: Material, tone: number, x: number, y: number): Colour {
  const step = Math.floor(tone + (mottle[(y & (mottleSide - 1)) * mottleSide + (x & (mottleSide - 1))] ?? 0));
  return material[Math.max(1, step)] ?? material[5];
}

/** The tone of a round surface, `across` running from -1 on its lit side to 1. The far edge catches the wall's light. */
export function roundTone(across: number): number {
  return across > 0.8 ? 1.9 : Math.max(1, 4.7 - Math.abs(across + 0.45) * 3.5);
}

export function boundsOf(places: readonly Place[], margin: number): Area {
  const [xs, ys] = [places.map(([x]) => x), places.map(([, y]) => y)];
  const [left, top] = [Math.floor(Math.min(...xs) - margin), Math.floor(Math.min(...ys) - margin)];
  const [right, bottom] = [Math.ceil(Math.max(...xs) + margin), Math.ceil(Math.max(...ys) + margin)];
  return { left, top, width: right - left, height: bottom - top };
}

/** Its top edge is barely lit, since a bright one would look like a ledge. */
export function shadeBox(canvas: PixelCanvas, { left, top, width, height }: Area, material: Material): void {
  canvas.box(left, top, width, height, material[0]);
  canvas.box(left + 1, top + 1, width - 2, height - 2, (x, y) => {
    if (x === left + 1) return material[4];
    if (y === top + 1) return material[3];
    if (x === left + width - 2 || y === top + height - 2) return material[1];
    return worn(material, 2.9 - ((x - left) / width) * 0.8, x, y);
  });
}

export function shadeOval(canvas: PixelCanvas, [x, y]: Place, [wide, tall]: Place, material: Material): void {
  canvas.oval(x, y, wide, tall, material[0]);
  canvas.oval(x, y, wide - 1, tall - 1, (px, py) => {
    const fromLight = Math.hypot((px + 0.5 - x) / wide + 0.38, (py + 0.5 - y) / tall + 0.42);
    return worn(material, fromLight > 1.42 ? 1.9 : 4.9 - fromLight * 2.9, px, py);
  });
}

export function shadeRing(
  canvas: PixelCanvas,
  [x, y]: Place,
  radius: number,
  thickness: number,
  material: Material,
): void {
  canvas.ring(x, y, radius, thickness, material[0]);
  canvas.ring(x, y, radius - 1, thickness - 2, (px, py) => {
    const [across, down] = [px + 0.5 - x, py + 0.5 - y];
    const out = Math.hypot(across, down);
    const slope = ((out - radius) / thickness) * 2 + 1;
    return worn(material, 3 - (slope ** 3 * 3.4 + 0.4) * ((across + down) / out) * 0.7, px, py);
  });
}

/** Any polygon. Where outlines overlap there is a hole. */
export function shadePolygon(canvas: PixelCanvas, outlines: readonly Place[][], finish: Finish): void {
  const bounds = boundsOf(outlines.flat(), 0);
  if (!overlaps(bounds, canvas)) return;
  const { left, top, width, height } = bounds;
  const mask = new Uint8Array(width * height);
  for (let row = 0; row < height; row++) {
    const crossings = crossingsAt(outlines, top + row + 0.5).map((x) => row * width + Math.round(x) - left);
    for (let at = 0; at < crossings.length; at += 2) mask.fill(1, crossings[at], crossings[at + 1]);
  }
  const has = (x: number, y: number): boolean =>
    x >= left && x < left + width && mask[(y - top) * width + x - left] === 1;
  const bevel = Math.min(width, height) > 40 ? 4 : 2;
  canvas.box(left, top, width, height, (x, y, under) => {
    if (!has(x, y)) return under;
    if (!isMaterial(finish)) return typeof finish === 'number' ? finish : finish(x, y, under);
    if (!has(x - 1, y) || !has(x + 1, y) || !has(x, y - 1) || !has(x, y + 1)) return finish[0];
    if (!has(x - 2, y - 1)) return finish[4];
    if (!has(x + bevel, y + bevel)) return worn(finish, 1.4, x, y);
    return worn(finish, 3.5 - ((x - left) / width) * 0.9 - ((y - top) / height) * 0.6, x, y);
  });
}

function crossingsAt(outlines: readonly Place[][], y: number): number[] {
  const crossings: number[] = [];
  for (const outline of outlines) {
    let [lastX, lastY] = outline.at(-1) ?? [0, 0];
    for (const [nextX, nextY] of outline) {
      if (lastY <= y !== nextY <= y)
        crossings.push(lastX + ((nextX - lastX) * (y - lastY)) / (nextY - lastY));
      [lastX, lastY] = [nextX, nextY];
    }
  }
  return crossings.sort((a, b) => a - b);
}

/** A round bar along a line of places. */
export function shadeStroke(
  canvas: PixelCanvas,
  places: readonly Place[],
  width: number,
  finish: Finish,
): void {
  if (!overlaps(boundsOf(places, width), canvas)) return;
  const trace = (thickness: number, shift: number, paint: PixelPaint): void =>
    places.forEach(([x, y], at) => {
      const [fromX, fromY] = places[at - 1] ?? [x, y];
      const steps = Math.max(1, Math.ceil(Math.hypot(x - fromX, y - fromY)));
      for (let step = 1; step <= steps; step++) {
        const px = fromX + ((x - fromX) * step) / steps - shift;
        const py = fromY + ((y - fromY) * step) / steps - shift;
        const side = Math.max(1, Math.round(thickness));
        if (side < 3) canvas.box(Math.round(px - side / 2), Math.round(py - side / 2), side, side, paint);
        else canvas.disc(px, py, thickness / 2, paint);
      }
    });
  if (!isMaterial(finish)) trace(width, 0, finish);
  else if (width < 3) trace(width, 0, finish[3]);
  else {
    trace(width, 0, finish[0]);
    trace(width - 2, 0, finish[width < 5 ? 3 : 2]);
    if (width >= 5) trace(width * 0.45, width * 0.1, finish[3]);
    if (width >= 6) trace(width * 0.16, width * 0.18, finish[4]);
  }
}
