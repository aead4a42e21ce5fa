import { toneOf } from '../../art/colour';
import type { ColourGrade } from '../../art/colour-grade';
import { hash } from '../../art/noise';
import { transparent } from '../../art/pixel-canvas';
import { foliage, tendril } from '../../art/plants';
import { ArtRandom } from '../../art/random';
import { cable, collar, cylinder, lathe, recolour, slab, type ToneRamp } from '../../art/shapes';
import { fallingStream, flickeringGlow, lightShaft } from '../../backdrop/animations';
import {
  type Backdrop,
  type LayerBuilder,
  layerDepths,
  paintLayer,
  spreadAcross,
} from '../../backdrop/layer';
import { type BackdropPalette, gradePalette } from '../../backdrop/palette';
import { clouds, paintSky, radialFalloff } from '../../backdrop/sky';

const falls = [0x2a6666, 0x3a807a, 0x529a8c, 0x78b8a2];
const ivy = [0x143a3a, 0x1a4940, 0x235c48, 0x32744f, 0x458a58];
const darkIvy = [0x0a1e22, 0x0e2a29, 0x143830, 0x1c4a37, 0x275c3e];

const basePalette: BackdropPalette = {
  far: {
    dark: 0x24585a,
    light: 0x3f8272,
    rim: 0x64a688,
    fogTop: [0x4c9078, 0.6],
    fogBottom: [0x2a6a62, 0.85],
  },
  middle: {
    dark: 0x12333c,
    light: 0x2e6560,
    rim: 0x5a9a7c,
    fogTop: [0x1c4a4a, 0.4],
    fogBottom: [0x22605c, 0.8],
  },
  near: {
    dark: 0x0a1b24,
    light: 0x1e4348,
    rim: 0x38705c,
    fogTop: [0x081820, 0.4],
    fogBottom: [0x143c42, 0.6],
  },
};

/** One storey of an aqueduct. `span` must divide the layer's width. */
function paintArcade({ canvas, tones }: LayerBuilder, top: number, height: number, span: number): void {
  const opening = Math.round(span * 0.37) * 2;
  const crown = top + 8 + span / 10;
  const course = span > 100 ? 7 : 5;
  canvas.box(0, top, canvas.width, height, (x, y) => {
    const row = Math.floor(y / course);
    const along = x + (row & 1) * 8;
    const variation = hash(along >> 4, row);
    return toneOf(
      tones,
      variation < 0.55 && (y % course === 0 || along % 16 === 0) ? 1 : variation > 0.88 ? 3 : 2,
    );
  });
  for (let x = span / 2; x < canvas.width; x += span) {
    const [rim, springY] = [2 + span / 24, crown + opening / 2];
    canvas.arch(x, crown - rim, opening + rim * 2, opening / 2 + rim, toneOf(tones, 3));
    for (let angle = 0; angle < Math.PI; angle += 16 / opening) {
      const out = opening / 2 + rim;
      canvas.line(x, springY, x + Math.cos(angle) * out, springY - Math.sin(angle) * out, toneOf(tones, 1));
    }
    canvas.arch(x, crown, opening, top + height - crown, toneOf(tones, 0));
    canvas.arch(
      x - span / 50,
      crown + span / 36,
      opening - span / 25,
      top + height - crown - span / 36,
      transparent,
    );
  }
  for (let x = 0; x < canvas.width; x += span) {
    const stonePillar = span - opening + 4;
    slab(canvas, x - stonePillar / 2, crown + opening / 2, stonePillar, 2 + span / 40, tones);
  }
  canvas.box(0, top - 3, canvas.width, 3, toneOf(tones, 3));
  canvas.box(0, top - 3, canvas.width, 1, toneOf(tones, 4));
  canvas.box(0, top, canvas.width, 2, toneOf(tones, 0));
}

/** Erases a ragged gap between two heights. */
function cutGap(
  { canvas, random }: LayerBuilder,
  x: number,
  top: number,
  bottom: number,
  width: number,
): void {
  for (let y = top; y < bottom; y += 7) {
    const half = (width / 2) * (1 - ((y - top) / (bottom - top)) * 0.55);
    canvas.box(x - half - random.integer(0, 9), y, half * 2 + random.integer(4, 16), 7, transparent);
  }
}

function addIvy(
  { canvas, random }: LayerBuilder,
  x: number,
  y: number,
  reach: number,
  tones: ToneRamp,
): void {
  for (let vine = 0; vine < reach / 4; vine++) {
    tendril(
      canvas,
      x + random.between(-reach, reach) * 0.8,
      y,
      random.between(0.5, 3) * reach,
      random.integer(1, 2),
      tones,
      random,
    );
  }
  foliage(canvas, x, y, reach, reach * 0.32, tones, random);
}

/** Domed water towers, and the aqueducts between them. */
function paintCity(layer: LayerBuilder): void {
  const { canvas, tones, random } = layer;
  const deck = random.integer(170, 205);
  paintArcade(layer, deck + 96, canvas.height, 64);
  paintArcade(layer, deck + 34, 62, 56);
  paintArcade(layer, deck, 34, 28);
  spreadAcross(layer, 2, (x) => cutGap(layer, x, deck - 4, deck + 70, random.integer(70, 130)));
  spreadAcross(layer, 5, (x) => {
    const [top, radius] = [random.integer(70, 150), random.integer(13, 26)];
    const dome = [0, 0.15, 0.4, 0.7, 1].map(
      (down) => [top + down * radius, radius * Math.sqrt(1 - (1 - down) ** 2)] as const,
    );
    lathe(canvas, x, [[top - 16, 0.5], [top - 1, 2], ...dome, [canvas.height, radius * 1.15]], tones);
    for (let y = top + radius; y < canvas.height; y += 46) {
      collar(canvas, x, y, radius + 3, 3, tones);
      for (const side of [-0.55, 0, 0.55])
        canvas.arch(x + side * radius, y + 10, side ? 4 : 6, 18, toneOf(tones, 0));
    }
  });
}

function paintAqueduct(layer: LayerBuilder, grade: ColourGrade): void {
  const { canvas, tones, random, animations } = layer;
  const deck = random.integer(104, 150);
  const span = 144;
  paintArcade(layer, deck + 190, canvas.height, span);
  paintArcade(layer, deck, 187, span);
  const first = random.integer(0, 7);
  for (const bay of [first, first + 1, first + 4]) {
    const x = (((bay % 8) + 0.5) * span) | 0;
    cutGap(layer, x, deck - 4, deck + 76, bay === first + 4 ? 100 : 150);
  }
  for (const bay of [first + 2, first + 4, first + 6]) {
    const x = ((bay % 8) + 0.5) * span - (bay === first + 4 ? 46 : 0);
    const top = bay === first + 4 ? deck : deck + 16;
    animations.push(
      fallingStream(
        x,
        top,
        { width: random.integer(7, 12) * 2, length: canvas.height - top },
        falls.map((tone) => grade.apply(tone)),
        95,
      ),
    );
    animations.push(flickeringGlow(x, deck + 186, 44, 0x9fe0c0, 0.2));
  }
  for (const bay of [2, 3, 4, 5, 6, 7]) {
    const x = ((first + bay) % 8) * span + span * (bay === 7 ? 1 : 0) - 4;
    lathe(
      canvas,
      x,
      [
        [deck - 34, 1],
        [deck - 26, 5],
        [deck - 21, 2],
        [deck - 18, 6],
        [deck - 3, 6],
      ],
      tones,
    );
    addIvy(layer, x + random.integer(-8, 8), deck, random.integer(14, 28), ivy);
  }
  spreadAcross(layer, 5, (x) =>
    animations.push(
      lightShaft(x, grade.apply(0xd3f2c2), random.between(0.12, 0.22) * (grade.isAwake ? 1.6 : 1)),
    ),
  );
}

/** Large fluted columns wrapped in roots, under a hanging canopy. */
function paintColumns(layer: LayerBuilder): void {
  const { canvas, tones, random } = layer;
  spreadAcross(layer, 3, (x) => {
    const radius = random.integer(20, 27);
    const capital = random.integer(96, 130);
    cylinder(canvas, x, 0, radius, canvas.height, tones);
    for (const flute of [-0.8, -0.5, -0.15, 0.2, 0.55])
      canvas.box(x + flute * radius, capital, 2, canvas.height, toneOf(tones, flute < 0 ? 2 : 0));
    for (let y = capital + 60; y < canvas.height; y += random.integer(44, 70))
      canvas.box(x - radius, y, radius * 2, 1, toneOf(tones, 0));
    lathe(
      canvas,
      x,
      [
        [0, radius + 70],
        [capital * 0.45, radius + 26],
        [capital * 0.75, radius + 10],
        [capital, radius + 5],
      ],
      tones,
    );
    for (let y = 8; y < capital; y += 13)
      canvas.box(x - radius - 70, y, radius * 2 + 140, 1, recolour(toneOf(tones, 0)));
    collar(canvas, x, capital, radius + 9, 7, tones);
    collar(canvas, x, capital + 12, radius + 3, 4, tones);
    for (const side of [-1, 1])
      tendril(canvas, x + side * radius * 0.7, capital, random.integer(200, 380), 8, darkIvy, random);
    addIvy(layer, x + random.integer(-12, 12), capital, 34, darkIvy);
    foliage(canvas, x + random.sign() * radius, random.integer(250, 380), 16, 11, darkIvy, random);
  });
  spreadAcross(layer, 14, (x) => {
    cable(canvas, x, 20, random.integer(60, 140), random.integer(60, 110), toneOf(darkIvy, 1), 2);
    tendril(canvas, x + 20, 0, random.integer(110, 210), 4, darkIvy, random);
    foliage(canvas, x, random.integer(10, 44), 60, 40, darkIvy.slice(0, 3), random);
  });
}

export function cisternBackdrop(seed: number, grade: ColourGrade): Backdrop {
  const random = new ArtRandom(seed);
  const palette = gradePalette(basePalette, grade);
  const sunX = random.between(220, 520);
  const sky = paintSky(grade.sky, (x, y) => {
    const daylight = radialFalloff(x - sunX + y * 0.3, y - 30, 300, 300) * 0.42;
    return 0.41 - (y / 360) * 0.1 + daylight + clouds(x, y, seed) * 0.14;
  });
  return {
    sky: sky.toImage(),
    layers: [
      paintLayer(layerDepths.far, palette.far, random, paintCity),
      paintLayer(layerDepths.middle, palette.middle, random, (layer) => paintAqueduct(layer, grade)),
      paintLayer(layerDepths.near, palette.near, random, paintColumns),
    ],
  };
}
