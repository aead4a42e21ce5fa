import { mix, toneOf } from '../../art/colour';
import type { ColourGrade } from '../../art/colour-grade';
import { chain } from '../../art/ironwork';
import { bakeSprite, transparent } from '../../art/pixel-canvas';
import { ArtRandom } from '../../art/random';
import { cable, collar, cylinder, slab } from '../../art/shapes';
import { bobbingSprite, lightShaft } from '../../backdrop/animations';
import {
  type Backdrop,
  type LayerBuilder,
  layerDepths,
  paintLayer,
  spreadAcross,
} from '../../backdrop/layer';
import { type BackdropPalette, gradePalette } from '../../backdrop/palette';
import { clouds, paintSky, radialFalloff } from '../../backdrop/sky';
import { paintBookRow } from './books';
import { bindings } from './tones';

const basePalette: BackdropPalette = {
  far: {
    dark: 0x988662,
    light: 0xb4a27a,
    rim: 0xdcd0a4,
    fogTop: [0xb4a47c, 0.6],
    fogBottom: [0xb09e76, 0.85],
  },
  middle: {
    dark: 0x867252,
    light: 0xb4a278,
    rim: 0xd4c498,
    fogTop: [0xb4a47c, 0.5],
    fogBottom: [0xac9a74, 0.7],
  },
  near: {
    dark: 0x6e5a42,
    light: 0xa28c64,
    rim: 0xc4b082,
    fogTop: [0x7e6a4c, 0.4],
    fogBottom: [0x94805c, 0.55],
  },
};

const spinesFor = ({ tones }: LayerBuilder, strength: number): number[] =>
  bindings.map((binding, at) => mix(toneOf(tones, 2 + (at % 3)), binding, strength));

/** The outer wall of the reading room: tall windows over galleries of books. */
function paintWindows(layer: LayerBuilder): void {
  const { canvas, tones, random } = layer;
  const [span, sill] = [128, 236];
  const bar = toneOf(tones, 2);
  canvas.fill((x, y) => toneOf(tones, y % 10 === 0 || (x + Math.floor(y / 10) * 8) % 16 === 0 ? 2 : 3));
  for (let x = span / 2; x < canvas.width; x += span) {
    canvas.arch(x, 26, 96, sill - 26, toneOf(tones, 1));
    canvas.arch(x, 29, 90, sill - 29, toneOf(tones, 4));
    canvas.arch(x, 34, 80, sill - 34, transparent);
    for (const side of [-14, 13]) canvas.box(x + side, 74, 2, sill - 74, bar);
    for (let y = 74; y < sill; y += 27) canvas.box(x - 40, y, 80, y === 74 ? 3 : 1, bar);
    for (let angle = Math.PI / 6; angle < 3; angle += Math.PI / 6)
      canvas.line(x, 74, x + Math.cos(angle) * 41, 74 - Math.sin(angle) * 41, bar);
    canvas.arch(x, 60, 28, 14, bar);
    cylinder(canvas, x + span / 2, 0, 7, canvas.height, tones);
    for (const y of [70, sill - 6]) collar(canvas, x + span / 2, y, 10, 5, tones);
    for (let foot = sill + 24; foot < canvas.height + 12; foot += 12) {
      canvas.box(x - 52, foot - 10, 104, 10, toneOf(tones, 0));
      paintBookRow(canvas, x - 52, foot, 104, 9, spinesFor(layer, 0.2), random);
    }
  }
}

/** A tower of shelves under a dome, with a ladder. */
function paintStack(layer: LayerBuilder, x: number, top: number): void {
  const { canvas, tones, random } = layer;
  const half = random.integer(30, 44);
  canvas.box(x - 1, top - half - 8, 2, 14, toneOf(tones, 1));
  canvas.oval(x, top, half - 4, half - 4, toneOf(tones, 1));
  for (const share of [0.8, 0.5, 0.2])
    canvas.oval(x - 2, top, (half - 4) * share, half - 5, toneOf(tones, share === 0.5 ? 3 : 2));
  slab(canvas, x - half, top, half * 2, canvas.height, tones);
  for (let foot = top + 22, shelf = 0; foot < canvas.height + 16; foot += 16, shelf++) {
    for (const left of [x - half + 4, x + 2]) {
      canvas.box(left, foot - 13, half - 6, 13, toneOf(tones, 0));
      paintBookRow(canvas, left, foot, half - 6, 12, spinesFor(layer, 0.38), random);
    }
    if (shelf % 5 === 0) slab(canvas, x - half - 4, foot - 18, half * 2 + 8, 4, tones);
  }
  const [side, from] = [random.sign(), top + random.integer(40, 90)];
  const railAt = (y: number): number => x + side * (half - 10 + (y - from) * 0.16);
  for (const rail of [-4, 4])
    canvas.line(railAt(from) + rail, from, railAt(canvas.height) + rail, canvas.height, toneOf(tones, 1));
  for (let y = from + 4; y < canvas.height; y += 6) canvas.box(railAt(y) - 4, y, 8, 1, toneOf(tones, 1));
}

function paintStacks(layer: LayerBuilder, isAwake: boolean): void {
  const { canvas, tones, random, animations } = layer;
  const deck = random.integer(300, 330);
  canvas.box(0, deck, canvas.width, canvas.height, toneOf(tones, 2));
  for (let x = 0; x < canvas.width; x += 6) canvas.box(x, deck - 10, 2, 10, toneOf(tones, 1));
  canvas.box(0, deck - 12, canvas.width, 2, toneOf(tones, 2));
  for (let x = 48; x < canvas.width; x += 96) {
    canvas.arch(x, deck + 8, 84, canvas.height, toneOf(tones, 1));
    canvas.arch(x, deck + 12, 76, canvas.height, transparent);
  }
  spreadAcross(layer, 5, (x) => paintStack(layer, x, random.integer(110, 220)));
  spreadAcross(layer, isAwake ? 60 : 14, (x) => {
    const lean = random.integer(-3, 3);
    const sheet = bakeSprite(8, 6, (face) => {
      for (let row = -3; row < 3; row++)
        face.box((lean * row) / 3 - 3, row, 6, 1, mix(toneOf(tones, 4), 0xfff8e0, row & 1 ? 0.25 : 0.45));
    });
    animations.push(bobbingSprite(sheet, x, random.integer(60, 330), isAwake ? 22 : 3));
  });
  spreadAcross(layer, 5, (x) => animations.push(lightShaft(x, 0xfff0c0, random.between(0.07, 0.11))));
}

/** Paired columns under a vault, with lamps slung between them. */
function paintColonnade(layer: LayerBuilder): void {
  const { canvas, tones, random } = layer;
  const span = canvas.width / 3;
  const start = random.integer(0, span);
  canvas.box(0, 0, canvas.width, 150, (x, y) => toneOf(tones, x % 28 < 3 || y % 28 < 3 ? 2 : 1));
  for (let bay = 0; bay < 3; bay++) {
    const middle = start + (bay - 0.5) * span;
    canvas.oval(middle, 150, span / 2 - 12, 128, toneOf(tones, 0));
    canvas.oval(middle, 150, span / 2 - 14, 126, toneOf(tones, 3));
    canvas.oval(middle, 150, span / 2 - 22, 118, toneOf(tones, 1));
    canvas.oval(middle, 150, span / 2 - 26, 114, transparent);
    canvas.box(middle - span / 2, 150, span, 130, transparent);
    const drop = random.integer(8, 13) * 12;
    chain(canvas, middle, 36, drop - 36, tones, 2);
    for (const reach of [18, 36]) {
      cable(canvas, middle - reach, drop, reach * 2, reach / 2, toneOf(tones, 1), 2);
      for (const side of [-reach, reach]) canvas.disc(middle + side, drop - 5, 5, toneOf(tones, 4));
    }
    canvas.box(middle - 1, drop - 4, 4, 28, toneOf(tones, 1));
  }
  for (let bay = 0; bay < 3; bay++) {
    const x = start + bay * span;
    for (const side of [-12, 12]) {
      cylinder(canvas, x + side, 150, 10, canvas.height, tones);
      for (const y of [164, 330, 338]) collar(canvas, x + side, y, 12, 4, tones);
    }
    slab(canvas, x - 30, 146, 60, 8, tones);
    slab(canvas, x - 26, 154, 52, 8, tones);
  }
}

export function archiveBackdrop(seed: number, grade: ColourGrade): Backdrop {
  const random = new ArtRandom(seed);
  const palette = gradePalette(basePalette, grade);
  const sunX = random.between(300, 560);
  const sky = paintSky(
    grade.sky,
    (x, y) => 0.72 + radialFalloff(x - sunX, y - 40, 320, 200) * 0.12 + clouds(x, y, seed) * 0.18,
  );
  return {
    sky: sky.toImage(),
    layers: [
      paintLayer(layerDepths.far, palette.far, random, paintWindows),
      paintLayer(layerDepths.middle, palette.middle, random, (layer) => paintStacks(layer, grade.isAwake)),
      paintLayer(layerDepths.near, palette.near, random, paintColonnade),
    ],
  };
}
