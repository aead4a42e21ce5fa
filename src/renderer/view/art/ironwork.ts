import { toneOf } from './colour';
import { dither } from './noise';
import type { PixelCanvas, PixelPaint } from './pixel-canvas';
import { cylinderTone, slab, type ToneRamp } from './shapes';

/** A horizontal pipe with flanges. */
export function pipe(
  canvas: PixelCanvas,
  left: number,
  y: number,
  length: number,
  radius: number,
  tones: ToneRamp,
): void {
  const shaded =
    (reach: number): PixelPaint =>
    (px, py) =>
      toneOf(tones, dither(cylinderTone((py + 0.5 - y) / reach), px, py, 0.3));
  canvas.box(left, y - radius, length, radius * 2, shaded(radius));
  for (let x = left + radius * 2; x < left + length - 4; x += radius * 5 + 22) {
    canvas.box(x + 3, y - radius, 1, radius * 2, toneOf(tones, 0));
    canvas.box(x, y - radius - 1, 3, radius * 2 + 2, shaded(radius + 2));
  }
}

/** Two rails with cross-bracing, upright if it is taller than wide. */
export function truss(
  canvas: PixelCanvas,
  left: number,
  top: number,
  width: number,
  height: number,
  tones: ToneRamp,
): void {
  const isUpright = height > width;
  const [length, depth] = isUpright ? [height, width] : [width, height];
  const rail = Math.max(2, Math.round(depth / 7));
  const bays = Math.max(1, Math.round(length / depth));
  const brace = (from: number, to: number, tone: number): void => {
    const thickness = Math.ceil(rail / 2);
    const colour = toneOf(tones, tone);
    if (isUpright) canvas.line(left + 1, top + from, left + depth - 2, top + to, colour, thickness);
    else canvas.line(left + from, top + 1, left + to, top + depth - 2, colour, thickness);
  };
  for (let bay = 0; bay < bays; bay++) {
    const [from, to] = [(bay * (length - 1)) / bays, ((bay + 1) * (length - 1)) / bays];
    brace(from, to, 1);
    brace(to, from, 2);
  }
  for (const offset of [0, depth - rail]) {
    if (isUpright) slab(canvas, left + offset, top, rail, length, tones);
    else slab(canvas, left, top + offset, length, rail, tones);
  }
}

export function chain(
  canvas: PixelCanvas,
  x: number,
  top: number,
  length: number,
  tones: ToneRamp,
  size = 1,
): void {
  for (let y = top; y < top + length - 3 * size; y += 6 * size) {
    canvas.box(x - size, y, 3 * size, 4 * size, toneOf(tones, 1));
    canvas.box(x - size, y, size, 3 * size, toneOf(tones, 3));
    canvas.box(x, y + size, size, 2 * size, toneOf(tones, 0));
    canvas.box(x, y + 3 * size, size, 4 * size, toneOf(tones, 2));
  }
}

export function gear(canvas: PixelCanvas, x: number, y: number, radius: number, tones: ToneRamp): void {
  const teeth = Math.max(8, Math.round(radius / 8) * 2);
  const depth = Math.max(3, radius * 0.11);
  const rim = radius - depth;
  const at = (angle: number, out: number): [number, number] => [
    x + Math.cos(angle) * out,
    y + Math.sin(angle) * out,
  ];
  for (let tooth = 0; tooth < teeth; tooth++) {
    const [angle, half] = [(tooth / teeth) * Math.PI * 2, Math.PI / teeth];
    const corners = [
      at(angle - half * 0.62, rim - 1),
      at(angle - half * 0.36, radius),
      at(angle + half * 0.36, radius),
      at(angle + half * 0.62, rim - 1),
    ];
    canvas.polygon(corners, toneOf(tones, 2));
  }
  for (let spoke = 0; spoke < 6; spoke++) {
    const angle = (spoke * Math.PI) / 3;
    const corners = [
      at(angle - 1, rim * 0.14),
      at(angle - 0.07, rim * 0.9),
      at(angle + 0.07, rim * 0.9),
      at(angle + 1, rim * 0.14),
    ];
    canvas.polygon(corners, toneOf(tones, 1));
    canvas.line(...at(angle, 0), ...at(angle, rim * 0.9), toneOf(tones, 2), Math.ceil(radius / 40));
  }
  canvas.ring(x, y, rim, rim * 0.24, toneOf(tones, 1));
  canvas.ring(x, y, rim, rim * 0.15, toneOf(tones, 2));
  canvas.ring(x, y, rim * 0.86, 1 + radius / 90, toneOf(tones, 3));
  canvas.disc(x, y, rim * 0.26, toneOf(tones, 2));
  canvas.ring(x, y, rim * 0.2, 1 + radius / 90, toneOf(tones, 3));
  canvas.disc(x, y, rim * 0.1, toneOf(tones, 0));
}
