/** The tower as it looks out of the ground. Its origin is the middle of its foot. */
import { campaignZones } from '#level/campaign';
import { rampOf } from '#level/zones';
import { makeRamp, mix, toneOf } from '#view/art/colour';
import { dither, hash } from '#view/art/noise';
import { lerp } from '#view/art/numbers';
import { PixelCanvas } from '#view/art/pixel-canvas';
import { brass, gold, outlineColour } from '#view/cast/materials';
import { memoize } from '#view/cast/rig/bake';
import { lerpVec, times, type Vec } from '#view/cast/rig/geometry';

export const storeyHeight = 42;
export const bodyHeight = storeyHeight * campaignZones.length;
export const spoutTip: Vec = [-222, -157];
export const handleTop: Vec = [176, -153];
export const knob: Vec = [0, -226];

/** A window for each trial, from the top storey down. */
const windowsInStorey = [8, 10, 12, 10];
const metal = makeRamp([0x2b1710, brass[0], brass[1], brass[2], gold[2]], 9);

/** Half the body's width at a height. */
function girthAt(y: number): number {
  const down = (y + bodyHeight) / bodyHeight;
  return 132 * Math.sqrt(Math.max(0, 1 - ((down - 0.58) / 0.66) ** 2));
}

/** From 0 to 1, on a rounded thing lit by the moon. `across` and `down` run from -1 to 1. */
function lightOn(across: number, down = 0): number {
  const toward = Math.sqrt(Math.max(0, 1 - across ** 2));
  return Math.max(0, 0.1 + 0.3 * across + 0.62 * toward - 0.16 * down);
}

function bezier([first, ...rest]: readonly Vec[], share: number): Vec {
  if (!first || rest.length === 0) return first ?? [0, 0];
  return bezier(
    rest.map((point, index) => lerpVec(rest[index - 1] ?? first, point, share)),
    share,
  );
}

/** A brass pipe along a curve, with a joint every so often. */
function paintPipe(
  canvas: PixelCanvas,
  scale: number,
  curve: readonly Vec[],
  radiusAt: (share: number) => number,
): void {
  const steps = 160;
  const discs = times(steps + 1, (step) => {
    const [x, y] = bezier(curve, step / steps);
    return { x: x * scale, y: y * scale, radius: radiusAt(step / steps) * scale, isJoint: step % 20 < 2 };
  });
  for (const { x, y, radius } of discs) canvas.disc(x, y, radius + 1, outlineColour);
  // Each pass is narrower, lighter and nearer the lit side than the one before.
  for (const [tone, width] of [1, 0.88, 0.72, 0.52, 0.3, 0.12].entries()) {
    for (const { x, y, radius } of discs) {
      const shift = radius * (1 - width) * 0.3;
      canvas.disc(x + shift, y - shift, radius * width, toneOf(metal, 1.6 + 1.1 * tone));
    }
  }
  discs.forEach(({ x, y, radius, isJoint }, step) => {
    const next = discs[step + 1];
    if (!isJoint || !next) return;
    const reach = radius / Math.hypot(next.x - x, next.y - y);
    const [across, up] = [(next.y - y) * reach, (x - next.x) * reach];
    canvas.line(x - across, y - up, x + across, y + up, toneOf(metal, step % 2 ? 7 : 1));
  });
}

function paintBody(canvas: PixelCanvas, scale: number): void {
  const tones = campaignZones.map((zone) => makeRamp(rampOf(zone), 11));
  for (let row = Math.round(-bodyHeight * scale); row < 0; row++) {
    const y = Math.max(-bodyHeight, row / scale);
    const half = girthAt(y) * scale;
    const within = (y + bodyHeight) % storeyHeight;
    const isCornice = within < 4;
    const stone = tones[Math.floor((y + bodyHeight) / storeyHeight)] ?? metal;
    const reach = half + (isCornice ? 3 * scale : 0);
    canvas.box(-reach - 1, row, 2 * reach + 2, 1, outlineColour);
    canvas.box(-reach, row, 2 * reach, 1, (x) => {
      const across = Math.max(-1, Math.min(1, x / reach));
      const light = lightOn(across, (2 * y) / bodyHeight + 1);
      if (isCornice) return toneOf(metal, dither(3.4 + 5 * light - within * 0.8, x, row));
      const course = Math.floor(row / 4);
      const along = Math.asin(across) * 15 * scale + (course % 2) / 2;
      const isMortar = row % 4 === 0 || along - Math.floor(along) < 0.13;
      const shade = (isMortar ? 0.9 : hash(Math.floor(along), course) * 0.7) + (within < 7 ? 1.4 : 0);
      return toneOf(stone, dither(2.4 + 6 * light - shade, x, row));
    });
  }
}

/** The gatehouse, which was all that ever showed. */
function paintLid(canvas: PixelCanvas, scale: number): void {
  const stone = makeRamp(rampOf('foundry'), 11);
  const part = (half: number, top: number, height: number, ramp: readonly number[], isDome = false): void => {
    const [reach, y, tall] = [half * scale, (-bodyHeight - top) * scale, height * scale];
    const paint = (x: number, row: number): number =>
      toneOf(ramp, dither(2 + 6 * lightOn(x / reach) - Number(isDome && Math.round(x) % 9 === 0), x, row));
    for (const [margin, fill] of [
      [1, outlineColour],
      [0, paint],
    ] as const) {
      if (isDome) canvas.oval(0, y + tall, reach + margin, tall + margin, fill);
      else canvas.box(-reach - margin, y - margin, 2 * (reach + margin), tall + margin, fill);
    }
  };
  part(3, 56, 14, metal);
  part(7, 64, 6, metal, true);
  part(44, 46, 26, metal, true);
  part(54, 20, 20, stone);
  part(58, 22, 3, metal);
  for (const x of [-40, -20, 0, 20, 40])
    canvas.arch(x * scale, (-bodyHeight - 15) * scale, 6 * scale, 11 * scale, gold[1]);
}

/** The middle of each window, and the storey that it is in. */
export const windows = windowsInStorey.flatMap((count, storey) =>
  times(count, (index) => {
    const y = storey * storeyHeight + 23 - bodyHeight;
    const place = index - (count - 1) / 2;
    // The lowest storey leaves room for its door.
    const spread = storey === windowsInStorey.length - 1 ? place + Math.sign(place) * 0.7 : place;
    const turn = (spread / (count + 1)) * 2.3;
    return { x: Math.sin(turn) * girthAt(y), y, width: lerp(3, 10, Math.cos(turn)), storey };
  }),
);

function paintWindows(canvas: PixelCanvas, scale: number, litStoreys: number): void {
  for (const { x, y, width, storey } of windows) {
    const ramp = rampOf(campaignZones[storey] ?? 'foundry');
    const [middle, top] = [Math.round(x * scale), (y - 9) * scale];
    const glass = storey < litStoreys ? mix(gold[1], gold[2], 0.55) : ramp[1];
    canvas.arch(middle, top - 1, width * scale + 2, 19 * scale + 2, ramp[0]);
    canvas.arch(middle, top, width * scale, 19 * scale, (column, row) =>
      scale === 1 && (column === middle || row === Math.round(top) + 8) ? mix(glass, ramp[0], 0.55) : glass,
    );
  }
  canvas.arch(0, -29 * scale, 22 * scale, 29 * scale, brass[1]);
  canvas.arch(
    0,
    -26 * scale,
    16 * scale,
    26 * scale,
    litStoreys === campaignZones.length ? gold[2] : outlineColour,
  );
}

const unlit = memoize((scale: number) => {
  const canvas = new PixelCanvas(
    Math.floor(-244 * scale),
    Math.floor(-236 * scale),
    Math.ceil(464 * scale),
    Math.ceil(236 * scale),
  );
  paintPipe(canvas, scale, [[-100, -52], [-206, -46], [-150, -140], spoutTip], (share) =>
    lerp(32, 8, share ** 0.7),
  );
  canvas.oval((spoutTip[0] - 3) * scale, (spoutTip[1] - 3) * scale, 7 * scale, 5 * scale, outlineColour);
  paintPipe(
    canvas,
    scale,
    [
      [84, -132],
      [232, -200],
      [244, -62],
      [112, -38],
    ],
    (share) => lerp(12, 9, share),
  );
  paintLid(canvas, scale);
  paintBody(canvas, scale);
  return canvas;
});

/** By its scale, and then by how many storeys are lit. */
export const greatTeapot = memoize((scale: number) =>
  memoize((litStoreys: number) => {
    const { left, top, width, height } = unlit(scale);
    const canvas = new PixelCanvas(left, top, width, height);
    canvas.paste(unlit(scale));
    paintWindows(canvas, scale, litStoreys);
    return canvas.toSprite();
  }),
);
