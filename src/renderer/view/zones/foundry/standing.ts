import { toneOf } from '../../art/colour';
import { gear, pipe, truss } from '../../art/ironwork';
import { cable, collar, cylinder, lathe, slab } from '../../art/shapes';
import type { DecorationKind } from '../../terrain/decorations';
import { cutWindow } from '../../terrain/window';
import { copper, flame, iron, lamplight } from './tones';

export const millWindow: DecorationKind = {
  on: 'floor',
  isProminent: true,
  spacing: 6,
  chance: 0.85,
  halfWidth: 1,
  clearance: 5,
  allowsWater: true,
  minWallHeight: 80,
  paint(canvas, { x, y }, random) {
    cutWindow(canvas, x, y - 24, 28, 46, copper);
    for (const across of [-5, 4]) canvas.box(x + across, y - 69, 1, 45, toneOf(iron, 1));
    for (const up of [35, 46, 57])
      canvas.box(x - 14, y - up, random.chance(0.8) ? 28 : 10, 1, toneOf(iron, 1));
  },
};

export const boiler: DecorationKind = {
  on: 'floor',
  isProminent: true,
  spacing: 23,
  chance: 0.7,
  halfWidth: 2,
  clearance: 6,
  emits: 'steam',
  paint(canvas, { x, y, clearance }, random) {
    const height = random.integer(46, 62);
    const flue = Math.min(clearance, height + 26);
    cylinder(canvas, x, y - flue, 4, flue, iron);
    collar(canvas, x, y - flue, 6, 3, iron);
    pipe(canvas, x, y - 20, 32, 3, copper);
    cylinder(canvas, x + 32, y - 23, 3, 23, copper);
    lathe(
      canvas,
      x,
      [
        [y - height, 6],
        [y - height + 4, 14],
        [y - height + 11, 19],
        [y, 19],
      ],
      copper,
    );
    for (const up of [4, 27, height - 12]) collar(canvas, x, y - up, 20, 3, iron);
    canvas.arch(x, y - 22, 18, 17, toneOf(iron, 0));
    canvas.arch(x, y - 20, 14, 13, (px, py) =>
      px % 3 === 0 ? toneOf(iron, 0) : py > y - 12 ? 0x8a4420 : 0x5c281c,
    );
    canvas.disc(x - 6, y - 35, 4, toneOf(iron, 0));
    canvas.disc(x - 6, y - 35, 3, 0x8d7560);
    canvas.line(x - 6, y - 35, x - 5, y - 37, toneOf(iron, 0));
  },
  lamp: ({ x, y }) => ({ x, y: y - 12, radius: 48, colour: 0xc86830 }),
};

/** A horizontal pipe with a highlight along it would look like a ledge. */
const dull = copper.slice(0, 3);

export const pipework: DecorationKind = {
  on: 'floor',
  spacing: 13,
  chance: 0.55,
  halfWidth: 2,
  clearance: 3,
  allowsWater: true,
  paint(canvas, { x, y }, random) {
    const [half, height] = [random.integer(18, 32), random.integer(14, 34)];
    pipe(canvas, x - half, y - height, half * 2, 3, dull);
    for (const side of [-half, half]) {
      cylinder(canvas, x + side, y - height, 3, height, dull);
      slab(canvas, x + side - 4, y - height - 4, 8, 8, dull);
      collar(canvas, x + side, y - 3, 5, 3, iron);
    }
  },
};

export const railing: DecorationKind = {
  on: 'floor',
  spacing: 8,
  chance: 0.45,
  halfWidth: 2,
  clearance: 2,
  paint(canvas, { x, y }, random) {
    const bays = random.integer(3, 5);
    const left = x - bays * 7;
    for (let post = 0; post <= bays; post++) slab(canvas, left + post * 14, y - 15, 2, 16, iron);
    // A straight, lit rail would look like a ledge.
    for (let bay = 0; bay < bays; bay++) cable(canvas, left + bay * 14 + 1, y - 13, 14, 4, toneOf(iron, 2));
  },
};

export const scrap: DecorationKind = {
  on: 'floor',
  spacing: 7,
  chance: 0.5,
  halfWidth: 1,
  clearance: 2,
  allowsWater: true,
  paint(canvas, { x, y }, random) {
    if (random.chance(0.5)) gear(canvas, x + random.integer(-8, 8), y - 4, random.integer(10, 15), iron);
    for (let drum = random.integer(0, 2); drum > 0; drum--) {
      const [at, height] = [x + drum * 13 - 18, random.integer(13, 18)];
      cylinder(canvas, at, y - height, 6, height, copper);
      for (const up of [height, height / 2, 2]) collar(canvas, at, y - up, 6.6, 1, iron);
    }
    for (let lump = 0; lump < 12; lump++) {
      const out = random.between(-16, 16);
      slab(canvas, x + out, y - random.between(2, 8 - Math.abs(out) / 3), random.integer(3, 6), 6, iron);
    }
  },
};

/** Tall and latticed, so that it is not taken for a checkpoint. */
export const floodlight: DecorationKind = {
  on: 'floor',
  isProminent: true,
  spacing: 13,
  chance: 0.65,
  halfWidth: 1,
  clearance: 5,
  paint(canvas, { x, y }) {
    truss(canvas, x - 3, y - 72, 7, 72, iron);
    slab(canvas, x - 5, y - 3, 11, 4, iron);
    // A horizontal arm would look like a ledge.
    canvas.line(x, y - 66, x + 15, y - 78, toneOf(iron, 1), 2);
    canvas.line(x, y - 73, x + 15, y - 78, toneOf(iron, 0));
    canvas.box(x + 15, y - 78, 1, 7, toneOf(iron, 0));
    canvas.oval(x + 16, y - 65, 4, 2.5, flame.rim);
    canvas.oval(x + 16, y - 65, 2.5, 1.6, flame.heart);
    lathe(
      canvas,
      x + 16,
      [
        [y - 72, 1],
        [y - 66, 7],
      ],
      iron,
    );
  },
  lamp: ({ x, y }) => ({ x: x + 16, y: y - 63, radius: 100, colour: lamplight }),
};
