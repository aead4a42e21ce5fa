import { toneOf } from '../../art/colour';
import type { PixelCanvas } from '../../art/pixel-canvas';
import type { ArtRandom } from '../../art/random';
import type { ToneRamp } from '../../art/shapes';

/** An isometric block. `x` and `y` are the middle of its top face. */
export function block(
  canvas: PixelCanvas,
  x: number,
  y: number,
  reach: number,
  height: number,
  tones: ToneRamp,
): void {
  const dip = reach * 0.36;
  canvas.polygon(
    [
      [x - reach, y],
      [x, y + dip],
      [x, y + dip + height],
      [x - reach, y + height],
    ],
    toneOf(tones, 2),
  );
  canvas.polygon(
    [
      [x + reach, y],
      [x, y + dip],
      [x, y + dip + height],
      [x + reach, y + height],
    ],
    toneOf(tones, 0),
  );
  canvas.polygon(
    [
      [x - reach, y],
      [x, y - dip],
      [x + reach, y],
      [x, y + dip],
    ],
    toneOf(tones, 3),
  );
  canvas.line(x - reach, y, x - 1, y + dip, toneOf(tones, 4));
}

/** A crystal growing from a point to its tip. */
export function shard(
  canvas: PixelCanvas,
  x: number,
  y: number,
  tipX: number,
  tipY: number,
  girth: number,
  tones: ToneRamp,
): void {
  const [neckX, neckY] = [x + (tipX - x) * 0.72, y + (tipY - y) * 0.72];
  for (const side of [1, -1]) {
    const corners = [
      [x, y],
      [x + side * girth * 0.7, y],
      [neckX + side * girth, neckY],
      [tipX, tipY],
    ] as const;
    canvas.polygon(corners, toneOf(tones, side < 0 ? 3 : 1));
  }
  canvas.line(neckX - girth, neckY, tipX, tipY, toneOf(tones, 4));
}

/** The underside of a floating island: a cluster of downward points. */
export function rockUnderside(
  canvas: PixelCanvas,
  x: number,
  y: number,
  reach: number,
  tones: ToneRamp,
  random: ArtRandom,
): void {
  for (const out of [-0.75, 0.75, -0.4, 0.4, 0]) {
    const half = reach * (0.25 + (0.75 - Math.abs(out)) * 0.3);
    const root = x + out * reach;
    const tip = [root - out * reach * 0.15, y + half * random.between(2, 3.2)] as const;
    canvas.polygon([[root - half, y], [root + half, y], tip], toneOf(tones, 0));
    canvas.polygon(
      [[root - half, y], [root + half * random.between(-0.2, 0.3), y], tip],
      toneOf(tones, out < 0.1 ? 2 : 1),
    );
  }
  canvas.box(x - reach - 1, y - 3, reach * 2 + 2, 3, toneOf(tones, 2));
  canvas.box(x - reach - 1, y - 3, reach * 2 + 2, 1, toneOf(tones, 4));
}

/** A square frame turned about its middle. `sides` under four leaves it broken. */
export function frame(
  canvas: PixelCanvas,
  x: number,
  y: number,
  reach: number,
  turn: number,
  tones: ToneRamp,
  sides = 4,
): void {
  const at = (corner: number, out: number): [number, number] => {
    const angle = turn + (corner + 0.5) * (Math.PI / 2);
    return [x + Math.cos(angle) * out, y + Math.sin(angle) * out];
  };
  const inner = reach - Math.max(3, reach * 0.17);
  for (let side = 0; side < sides; side++) {
    canvas.polygon(
      [at(side, reach), at(side + 1, reach), at(side + 1, inner), at(side, inner)],
      toneOf(tones, side % 3 ? 2 : 1),
    );
    canvas.line(...at(side, inner), ...at(side + 1, inner), toneOf(tones, side % 3 ? 0 : 3));
    if (side % 3) canvas.line(...at(side, reach - 1), ...at(side + 1, reach - 1), toneOf(tones, 4));
  }
}
