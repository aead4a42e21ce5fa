import { rampOf } from '#level/zones';
import { pictureWidth } from '#shared/units';
import { makeRamp, mix, toneOf } from '#view/art/colour';
import { dither, hash, noise } from '#view/art/noise';
import type { PixelCanvas } from '#view/art/pixel-canvas';

export type TimeOfDay = 'night' | 'dawn';

const skies: Readonly<Record<TimeOfDay, readonly number[]>> = {
  night: makeRamp([0x0c0a1c, 0x1d1740, 0x3a2a6e, 0x7a4470], 12),
  dawn: makeRamp([0x3a2a6e, 0x9a4f86, 0xe8825a, 0xffd98a], 12),
};

const middle = pictureWidth / 2;
const ramp = rampOf('foundry');

export function paintSky(canvas: PixelCanvas, ground: number, time: TimeOfDay): void {
  const sky = skies[time];
  const stars = time === 'night' ? 0.004 : 0.0005;
  canvas.box(0, 0, pictureWidth, ground, (x, y) => {
    const cloud = noise(x / 110, y / 9, 5) > 0.72 && y > 70 ? 1.2 : 0;
    const tone = toneOf(sky, dither((y / ground) * 12 + cloud, x, y));
    return hash(x, y) < stars * (1 - y / 190) ? mix(tone, 0xfff3d6, 0.3 + hash(y, x) * 0.7) : tone;
  });
  const [discX, discY] = time === 'night' ? [452, 92] : [440, 186];
  for (const halo of [62, 46]) canvas.disc(discX, discY, halo, (_x, _y, under) => mix(under, 0xfff3d6, 0.08));
  canvas.disc(discX, discY, 32, (x, y) =>
    time === 'night' && noise(x / 9, y / 9, 3) > 0.6 ? 0xdcc6b4 : 0xfff3d6,
  );
  [0.3, 0.55, 0.8].forEach((nearness, layer) => {
    const colour = mix(toneOf(sky, 9), ramp[1], nearness);
    for (let x = 0; x < pictureWidth; x++) {
      const rise = (3 - layer) * 17 * (0.3 + noise(x / (70 + layer * 25), 0, layer + 11));
      canvas.box(x, ground - rise, 1, rise, colour);
      canvas.dot(x, ground - rise, mix(colour, toneOf(sky, 11), 0.4));
    }
  });
}

/** The part of the tower that is above ground: its gatehouse and dome. */
function paintGatehouse(canvas: PixelCanvas, ground: number, time: TimeOfDay): void {
  const rounded = (half: number, least: number) => (x: number, y: number) =>
    toneOf(ramp, dither(least + ((x - middle) / half + 1) * 0.9 - (y % 6 === 0 ? 0.7 : 0), x, y));
  canvas.box(middle - 1, ground - 142, 2, 30, ramp[3]);
  canvas.disc(middle, ground - 128, 3, ramp[4]);
  canvas.arch(middle, ground - 116, 76, 44, (x) =>
    toneOf(ramp, (x - middle) % 13 === 0 ? 2 : 3 + (x - middle) / 30),
  );
  for (const [half, top, tall] of [
    [42, 74, 34],
    [62, 40, 40],
  ] as const) {
    canvas.box(middle - half, ground - top, half * 2, tall, rounded(half, 1));
    canvas.box(middle - half - 4, ground - top - 3, half * 2 + 8, 4, rounded(half, 2.4));
  }
  const glass = time === 'dawn' ? ramp[5] : ramp[0];
  for (const across of [-26, -9, 9, 26]) canvas.arch(middle + across, ground - 66, 8, 16, glass);
  for (const across of [-42, 42]) canvas.arch(middle + across, ground - 30, 10, 18, glass);
  canvas.arch(middle, ground - 32, 28, 32, ramp[0]);
  canvas.arch(middle, ground - 30, 22, 30, (x, y) => toneOf(ramp, dither(5 - (ground - y) / 12, x, y)));
}

function paintHero(canvas: PixelCanvas, x: number, ground: number): void {
  for (let back = 0; back < 20; back++) {
    canvas.box(x - 2 - back, ground - 11 - back / 5 + Math.sin(back / 2.5) * 1.4, 1, 2, 0xe8384f);
  }
  for (const leg of [-2, 1]) canvas.box(x + leg, ground - 4, 2, 4, 0x5c3d1e);
  canvas.box(x - 2, ground - 9, 5, 5, 0xb9822f);
  canvas.disc(x + 0.5, ground - 13, 3.4, (column) => (column > x - 1 ? 0xf3d27a : 0xb9822f));
  canvas.box(x - 2, ground - 10, 6, 1, 0xe8384f);
  canvas.dot(x + 2, ground - 13, 0xffffff);
}

export function paintSurface(canvas: PixelCanvas, ground: number, time: TimeOfDay): void {
  paintSky(canvas, ground, time);
  paintGatehouse(canvas, ground, time);
  canvas.box(0, ground, pictureWidth, 2, (_x, y) => (y === ground ? ramp[3] : ramp[2]));
  paintHero(canvas, time === 'night' ? middle - 120 : middle + 112, ground);
}
