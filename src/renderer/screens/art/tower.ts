import { campaignZones } from '#level/campaign';
import { type Ramp, rampOf, type Zone, zoneDefinitions } from '#level/zones';
import { pictureWidth } from '#shared/units';
import { makeRamp, mix, toneOf } from '#view/art/colour';
import { dither, hash, noise } from '#view/art/noise';
import { PixelCanvas } from '#view/art/pixel-canvas';
import type { Pixels } from '#view/art/pixels';
import { ArtRandom } from '#view/art/random';
import { paintSurface, type TimeOfDay } from './surface';

const groundLevel = 250;
const floorHeight = 38;
/** The picture has room for sixteen floors, which the zones share. */
const floorsInZone = Math.floor(16 / campaignZones.length);
const middle = pictureWidth / 2;
const height = 978;

/** Each zone is dug wider than the one above. */
function halfWidthOf(zone: Zone): number {
  return 66 + 26 * campaignZones.indexOf(zone);
}

function paintEarth(canvas: PixelCanvas): void {
  const tones = [1, 2].map((step) =>
    makeRamp([0x3a2230, ...campaignZones.map((zone) => toneOf(rampOf(zone), step))], 16),
  );
  canvas.box(0, groundLevel, pictureWidth, height, (x, y) => {
    const depth = ((y - groundLevel) / (height - groundLevel)) * 17;
    const seam = y / 17 + noise(x / 90, y / 200, 1) * 2.5;
    const layer = hash(Math.floor(seam));
    const lip = seam % 1 < 0.07 && layer > 0.4;
    const stone = noise(x / 7, y / 4, 2) > 0.86;
    const colour = toneOf(tones[lip || stone ? 1 : 0] ?? [], dither(depth, x, y));
    const shade = dither(layer * 1.6 + Math.abs(x - middle) / 95, x, y, 0.7);
    return mix(colour, 0x08060c, Math.min(0.92, shade * 0.18));
  });
}

function paintRoom(canvas: PixelCanvas, zone: Zone, top: number, random: ArtRandom): void {
  const ramp = rampOf(zone);
  const half = halfWidthOf(zone) - 9;
  const lamp = middle + random.integer(-half + 20, half - 20);
  const floor = top + floorHeight;
  canvas.box(middle - half, top, half * 2, floorHeight, (x, y) => {
    const light = Math.max(0, 2.7 - Math.hypot(x - lamp, (y - top - 12) * 1.5) / 30);
    return toneOf(ramp, dither(0.6 + light, x, y, 0.8));
  });
  for (let x = middle - half + 15; x < middle + half - 8; x += 28) {
    canvas.arch(x, top + 12, 14, 26, (_x, _y, under) => mix(under, ramp[0], 0.55));
  }
  canvas.line(lamp, top, lamp, top + 11, ramp[0]);
  canvas.disc(lamp + 0.5, top + 13, 2.5, ramp[5]);
  if (zoneDefinitions[zone].rooms === 'water') {
    const surface = floor - random.integer(6, 16);
    canvas.box(middle - half, surface, half * 2, floor - surface, (_x, y, under) =>
      mix(under, ramp[4], y === surface ? 0.9 : 0.3),
    );
  } else {
    paintWheel(
      canvas,
      lamp + (lamp < middle ? 1 : -1) * random.integer(22, 36),
      floor - random.integer(3, 12),
      ramp,
    );
  }
  const ladder = middle + random.integer(-half + 14, half - 30);
  canvas.box(middle - half, top, half * 2, 5, (x, y, under) => {
    if (x > ladder && x < ladder + 14)
      return (y - top) % 3 === 0 && x > ladder + 3 && x < ladder + 10 ? ramp[4] : under;
    return y === top ? ramp[4] : y === top + 4 ? ramp[0] : x % 9 === 0 ? ramp[1] : ramp[2];
  });
}

function paintWheel(canvas: PixelCanvas, x: number, y: number, ramp: Ramp): void {
  for (let tooth = 0; tooth < 10; tooth++) {
    const angle = (tooth * Math.PI) / 5;
    const [across, up] = [Math.cos(angle), Math.sin(angle)];
    const from = tooth % 2 ? 10 : 0;
    canvas.line(x + across * from, y + up * from, x + across * 12, y + up * 12, ramp[0], tooth % 2 ? 3 : 2);
  }
  canvas.ring(x + 0.5, y + 0.5, 11, 3, ramp[0]);
}

function paintWalls(canvas: PixelCanvas, zone: Zone, top: number): void {
  const ramp = rampOf(zone);
  const half = halfWidthOf(zone);
  const masonry = (x: number, y: number): number => {
    const course = Math.floor(y / 5);
    const along = x + (course % 2) * 5;
    if (y % 5 === 0 || along % 10 === 0) return ramp[1];
    return hash(Math.floor(along / 10), course) > 0.65 ? ramp[3] : ramp[2];
  };
  const depth = floorHeight * floorsInZone;
  for (const side of [-1, 1]) {
    const left = middle + side * (half - 2) - 7;
    canvas.box(left - 1, top, 16, depth, ramp[0]);
    canvas.box(left, top, 14, depth, masonry);
    for (let y = top; y < top + depth; y += floorHeight) {
      canvas.box(left - 3, y, 20, 5, (_x, row) => toneOf(ramp, row === y ? 4 : row === y + 4 ? 0 : 3));
    }
  }
  canvas.box(middle - half - 8, top + depth, half * 2 + 16, 12, masonry);
}

/**
 * The core at the bottom of the tower: concentric rings, lit at night (the start) and dark at dawn (the
 * ending).
 */
function paintCore(canvas: PixelCanvas, y: number, time: TimeOfDay): void {
  const ramp = rampOf(campaignZones.at(-1) as Zone);
  canvas.disc(middle, y, 62, ramp[0]);
  [58, 44, 32, 22, 14].forEach((radius, index) => {
    canvas.ring(middle, y, radius, 4 - index / 2, toneOf(ramp, time === 'night' ? 2 + index * 0.7 : 2));
  });
  if (time === 'night') canvas.disc(middle, y, 6, ramp[5]);
}

/** A cross-section of the buried tower, from the sky down to its last floor. */
export function paintTower(time: TimeOfDay): Pixels {
  const canvas = new PixelCanvas(0, 0, pictureWidth, height);
  const random = new ArtRandom(7);
  paintEarth(canvas);
  paintSurface(canvas, groundLevel, time);
  let top = groundLevel;
  for (const zone of campaignZones) {
    for (let floor = 0; floor < floorsInZone; floor++)
      paintRoom(canvas, zone, top + floor * floorHeight, random);
    paintWalls(canvas, zone, top);
    top += floorHeight * floorsInZone;
  }
  paintCore(canvas, top - 30, time);
  return canvas.toSprite().pixels;
}
