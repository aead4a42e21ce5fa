import { toneOf } from '../../art/colour';
import { chain } from '../../art/ironwork';
import { cable, collar, cylinder, glyph, slab } from '../../art/shapes';
import { type DecorationKind, hangingHeight } from '../../terrain/decorations';
import { cutWindow } from '../../terrain/window';
import { paintBookRow } from './books';
import { bindings, oak, paper, shade } from './tones';

const sashWindow: DecorationKind = {
  on: 'floor',
  isProminent: true,
  spacing: 6,
  chance: 0.85,
  halfWidth: 1,
  clearance: 5,
  allowsWater: true,
  minWallHeight: 80,
  paint(canvas, { x, y }) {
    cutWindow(canvas, x, y - 20, 30, 52, paper);
    canvas.box(x - 1, y - 57, 2, 37, toneOf(oak, 2));
    for (const up of [32, 44, 57]) canvas.box(x - 15, y - up, 30, 1, toneOf(oak, 2));
    for (const side of [-9, 0, 9])
      canvas.line(x, y - 57, x + side, y - 71 + Math.abs(side) / 3, toneOf(oak, 2));
  },
};

const post: DecorationKind = {
  on: 'pillar',
  spacing: 8,
  chance: 0.55,
  halfWidth: 0,
  clearance: 2,
  allowsWater: true,
  paint(canvas, { x, y, clearance }) {
    cylinder(canvas, x, y - 12, 4, clearance + 12, oak);
    for (const down of [0, 6, clearance - 12, clearance - 4]) collar(canvas, x, y + down, 6, 3, oak);
  },
};

const bookcase: DecorationKind = {
  on: 'floor',
  isProminent: true,
  spacing: 15,
  chance: 0.75,
  halfWidth: 1,
  clearance: 5,
  paint(canvas, { x, y }, random) {
    // A flat top would look like a ledge.
    canvas.arch(x, y - 74, 40, 74, toneOf(oak, 0));
    canvas.arch(x, y - 73, 38, 73, toneOf(oak, 3));
    canvas.arch(x, y - 70, 32, 66, toneOf(oak, 0));
    for (const up of [6, 22, 38]) {
      paintBookRow(canvas, x - 16, y - up, 32, 13, bindings, random);
      canvas.box(x - 16, y - up, 32, 2, toneOf(oak, 2));
    }
    canvas.ring(x, y - 61, 5, 1.5, toneOf(oak, 3));
  },
};

const bookPile: DecorationKind = {
  on: 'floor',
  spacing: 6,
  chance: 0.55,
  halfWidth: 1,
  clearance: 2,
  paint(canvas, { x, y }, random) {
    for (const side of [-9, 7]) {
      for (let book = 1, count = random.integer(1, 6); book <= count; book++) {
        const [left, width] = [x + side - random.integer(5, 8), random.integer(11, 15)];
        canvas.box(left, y - book * 4, width, 4, toneOf(bindings, random.integer(0, 4)));
        canvas.box(left + 2, y - book * 4 + 1, width - 2, 2, toneOf(paper, 2));
      }
    }
  },
};

const lectern: DecorationKind = {
  on: 'floor',
  isProminent: true,
  spacing: 19,
  chance: 0.6,
  halfWidth: 1,
  clearance: 3,
  paint(canvas, { x, y }) {
    cylinder(canvas, x, y - 26, 2, 26, oak);
    collar(canvas, x, y - 3, 7, 3, oak);
    canvas.line(x - 10, y - 22, x + 9, y - 32, toneOf(oak, 0), 3);
    canvas.line(x - 9, y - 25, x + 7, y - 34, toneOf(paper, 4), 2);
    canvas.line(x - 1, y - 29, x - 1, y - 19, toneOf(bindings, 0));
  },
};

const dryingLine: DecorationKind = {
  on: 'ceiling',
  spacing: 10,
  chance: 0.55,
  halfWidth: 2,
  clearance: 4,
  paint(canvas, { x, y }, random) {
    const sag = random.integer(10, 18);
    cable(canvas, x - 38, y, 76, sag, toneOf(oak, 0));
    for (let at = -27; at < 28; at += 13) {
      const top = y + Math.round(sag * (1 - (at / 38) ** 2));
      slab(canvas, x + at - 4, top, 9, random.integer(10, 14), paper.slice(1));
      for (const down of [3, 5, 7])
        canvas.box(x + at - 2, top + down, random.integer(3, 5), 1, toneOf(paper, 0));
    }
  },
};

const shelfMark: DecorationKind = {
  on: 'ceiling',
  spacing: 17,
  chance: 0.6,
  halfWidth: 1,
  clearance: 6,
  paint(canvas, { x, y }, random) {
    for (const side of [-7, 6]) chain(canvas, x + side, y, 18, oak);
    canvas.oval(x, y + 24, 15, 10, toneOf(oak, 1));
    canvas.oval(x, y + 24, 13, 8, toneOf(paper, 3));
    for (const side of [-8, 1]) glyph(canvas, x + side, y + 20, 3, toneOf(oak, 0), random);
  },
};

const readingLamp: DecorationKind = {
  on: 'ceiling',
  spacing: 12,
  chance: 0.75,
  halfWidth: 1,
  clearance: 4,
  paint(canvas, decoration) {
    const { x } = decoration;
    const y = hangingHeight(decoration);
    canvas.box(x, decoration.y, 1, y - decoration.y, toneOf(oak, 0));
    canvas.disc(x + 0.5, y + 8, 3, toneOf(paper, 4));
    canvas.arch(x + 0.5, y, 17, 8, toneOf(shade, 0));
    canvas.arch(x - 0.5, y + 1, 13, 6, toneOf(shade, 2));
    canvas.box(x - 4, y + 2, 3, 2, toneOf(shade, 4));
  },
  // The wall is bright already, so a dim light is enough.
  lamp: (decoration) => ({ x: decoration.x, y: hangingHeight(decoration) + 9, radius: 72, colour: 0x504428 }),
};

/** Back to front. */
export const archiveDecorations = [
  sashWindow,
  post,
  bookcase,
  dryingLine,
  shelfMark,
  lectern,
  bookPile,
  readingLamp,
];
