import { mix, toneOf } from '../../art/colour';
import type { ColourGrade } from '../../art/colour-grade';
import { chain, gear, pipe, truss } from '../../art/ironwork';
import { bakeSprite } from '../../art/pixel-canvas';
import type { Colour } from '../../art/pixels';
import { ArtRandom } from '../../art/random';
import { cable, collar, cylinder, lathe, slab } from '../../art/shapes';
import { fallingStream, flickeringGlow, spinningSprite } from '../../backdrop/animations';
import {
  type Backdrop,
  type LayerBuilder,
  layerDepths,
  paintLayer,
  spreadAcross,
} from '../../backdrop/layer';
import { type BackdropPalette, gradePalette } from '../../backdrop/palette';
import { clouds, paintSky, radialFalloff } from '../../backdrop/sky';

const molten = [0x6e2628, 0x8e3428, 0xae4a2a, 0xc8662f];

/** Red, and never as bright or as yellow as brass, since the hero is seen against it. */
const basePalette: BackdropPalette = {
  far: {
    dark: 0x46202f,
    light: 0x5e2b30,
    rim: 0x7e392f,
    fogTop: [0x2a1628, 0.92],
    fogBottom: [0x7e342e, 0.62],
  },
  middle: {
    dark: 0x291727,
    light: 0x562e33,
    rim: 0x8e4632,
    fogTop: [0x241422, 0.6],
    fogBottom: [0x5e292e, 0.52],
  },
  near: {
    dark: 0x1d1220,
    light: 0x452a33,
    rim: 0x683833,
    fogTop: [0x190f1a, 0.5],
    fogBottom: [0x421f29, 0.6],
  },
};

/** A skyline of chimneys and sheds. */
function paintSkyline(layer: LayerBuilder): void {
  const { canvas, tones, random } = layer;
  const foot = canvas.height;
  spreadAcross(layer, 17, (x) => {
    const [top, radius] = [random.between(90, 220), random.between(3, 8)];
    lathe(
      canvas,
      x,
      [
        [top, radius],
        [foot, radius * 2],
      ],
      tones,
    );
    for (const down of [0, 9, 50]) collar(canvas, x, top + down, radius + 1.5 + down / 50, 2, tones);
  });
  spreadAcross(layer, 3, (x) => {
    const top = random.between(150, 200);
    lathe(
      canvas,
      x,
      [
        [top, 26],
        [top + 24, 23],
        [top + 60, 28],
        [top + 110, 44],
        [foot, 60],
      ],
      tones,
    );
    truss(canvas, x + 20, top + random.integer(20, 60), random.integer(120, 200), 8, tones);
  });
  spreadAcross(layer, 20, (x) => {
    const [top, width] = [random.integer(225, 290), random.integer(3, 6) * 12];
    const tone = toneOf(tones, random.integer(0, 2));
    canvas.box(x, top, width, foot, tone);
    for (let bay = x; bay < x + width; bay += 12) {
      canvas.polygon(
        [
          [bay, top],
          [bay + 12, top - 7],
          [bay + 12, top],
        ],
        tone,
      );
      for (let y = top + 6; y < top + 50; y += 9)
        if (random.chance(0.35)) canvas.box(bay + 4, y, 2, 4, 0xb05a32);
    }
  });
}

/** The skyline, with more buildings hanging from the roof. */
function paintCoveredSkyline(layer: LayerBuilder): void {
  const { canvas, tones, random } = layer;
  paintSkyline(layer);
  spreadAcross(layer, 13, (x) => {
    const [drop, radius] = [random.between(24, 84), random.between(8, 22)];
    lathe(
      canvas,
      x,
      [
        [0, radius],
        [drop - radius, radius],
        [drop, 3],
        [drop + 16, 2],
      ],
      tones,
    );
    cable(canvas, x, 10, random.integer(50, 110), random.integer(20, 50), toneOf(tones, 1));
  });
}

function paintFurnace(layer: LayerBuilder, x: number, top: number, flueTop: number): void {
  const { canvas, tones, random, animations } = layer;
  const side = random.sign();
  cylinder(canvas, x + side * 66, top + 30, 15, canvas.height, tones);
  lathe(
    canvas,
    x + side * 66,
    [
      [top + 18, 4],
      [top + 23, 11],
      [top + 30, 15],
    ],
    tones,
  );
  for (let y = top + 34; y < canvas.height; y += 38) collar(canvas, x + side * 66, y, 16, 3, tones);
  pipe(canvas, Math.min(x, x + side * 66), top + 52, 66, 5, tones);
  cylinder(canvas, x, flueTop, 9, top - flueTop, tones);
  for (let y = flueTop; y < top; y += 34) collar(canvas, x, y, 11, 3, tones);
  lathe(
    canvas,
    x,
    [
      [top, 14],
      [top + 14, 26],
      [top + 80, 36],
      [top + 108, 48],
      [canvas.height, 52],
    ],
    tones,
  );
  for (const [down, radius] of [
    [14, 28],
    [46, 33],
    [78, 38],
    [108, 51],
    [176, 53],
  ] as const) {
    collar(canvas, x, top + down, radius, 5, tones);
    for (let rivet = 4 - radius; rivet < radius - 3; rivet += 6)
      canvas.dot(x + rivet, top + down + 2, toneOf(tones, 0));
  }
  truss(canvas, x - 62, top + 96, 124, 9, tones);
  for (let port = -2; port <= 2; port++) canvas.box(x + port * 10 - 1, top + 60, 3, 9, toneOf(molten, 1));
  canvas.arch(x, top + 122, 46, 54, toneOf(tones, 0));
  canvas.arch(x, top + 126, 38, 50, (px, py) =>
    (px - x + 42) % 7 < 2 || py === top + 146
      ? toneOf(tones, 0)
      : toneOf(molten, (py - top - 126 + ((px + py) & 1) * 3) / 17),
  );
  animations.push(flickeringGlow(x, top + 156, 64, 0xff5a28, 0.26));
}

function paintLadle({ canvas, tones, random, animations }: LayerBuilder, x: number): void {
  const top = random.integer(96, 150);
  truss(canvas, x - 130, top - 70, 260, 13, tones);
  for (const side of [-1, 1]) {
    chain(canvas, x + side * 24, top - 58, 70, tones);
    truss(canvas, x + side * 124 - 6, 0, 12, top - 58, tones);
  }
  canvas.oval(x, top, 22, 3, toneOf(molten, 3));
  lathe(
    canvas,
    x,
    [
      [top, 24],
      [top + 26, 22],
      [top + 38, 15],
      [top + 44, 11],
    ],
    tones,
  );
  for (const down of [0, 18]) collar(canvas, x, top + down, 25, 4, tones);
  // A thin, bright stream would look like a laser.
  const dull = molten.map((tone) => mix(tone, toneOf(tones, 3), 0.5));
  animations.push(fallingStream(x, top + 36, { width: 20, length: canvas.height - top }, dull, 50));
  animations.push(
    flickeringGlow(x, top + 52, 36, 0xff6a30, 0.28),
    flickeringGlow(x, top - 4, 32, 0xff6a30, 0.22),
  );
}

function paintGearTrain(
  { canvas, tones, random, animations }: LayerBuilder,
  x: number,
  radius: number,
): void {
  const y = random.integer(170, 250);
  const dim = tones.map((tone) => mix(tone, 0x321a28, 0.2));
  const wheel = (size: number) => bakeSprite(size, size, (face) => gear(face, 0, 0, size, dim));
  const small = Math.round(radius * 0.55);
  const apart = (radius + small) * 0.92;
  const side = random.sign();
  const [smallX, smallY] = [Math.round(x + side * apart * 0.8), Math.round(y - apart * 0.6)];
  animations.push(
    spinningSprite(wheel(radius), x, y, 0.07),
    spinningSprite(wheel(small), smallX, smallY, -0.07 / 0.55),
  );
  truss(canvas, x - 9, y, 18, canvas.height, tones);
  truss(canvas, smallX - 6, -200, 12, smallY + 200, tones);
  for (const [hubX, hubY, size] of [
    [x, y, 13],
    [smallX, smallY, 9],
  ] as const) {
    canvas.disc(hubX, hubY, size, toneOf(tones, 1));
    canvas.ring(hubX, hubY, size - 3, 2, toneOf(tones, 3));
  }
}

function paintMachines(layer: LayerBuilder): void {
  const { canvas, tones, random } = layer;
  pipe(canvas, 0, random.integer(330, 360), canvas.width, 8, tones);
  spreadAcross(layer, 6, (x, index) => {
    if (index % 3 === 0) paintFurnace(layer, x, random.integer(100, 150), 0);
    else if (index % 3 === 1) paintLadle(layer, x);
    else paintGearTrain(layer, x, random.integer(62, 84));
  });
}

/** The structure of the hall: riveted columns, pipes and hoists. */
function paintFrame(layer: LayerBuilder): void {
  const { canvas, tones, random } = layer;
  truss(canvas, 0, 62, canvas.width, 24, tones);
  spreadAcross(layer, 4, (x, index) => {
    if (index % 2 === 0) {
      for (const side of [-1, 1]) canvas.line(x, 160, x + side * 76, 84, toneOf(tones, 1), 6);
      slab(canvas, x - 19, -2, 38, canvas.height + 4, tones);
      canvas.box(x - 12, 0, 24, canvas.height, toneOf(tones, 0));
      truss(canvas, x - 13, 0, 26, canvas.height, tones);
      for (let y = 150; y < canvas.height; y += 130) {
        slab(canvas, x - 23, y, 46, 18, tones);
        for (let rivet = 0; rivet < 12; rivet++)
          canvas.box(x - 19 + (rivet >> 1) * 7, y + 4 + (rivet & 1) * 8, 2, 2, toneOf(tones, 4));
      }
    } else {
      for (const [offset, radius] of [
        [0, 11],
        [21, 6],
      ] as const) {
        cylinder(canvas, x + offset, 0, radius, canvas.height, tones);
        for (let y = random.integer(0, 60); y < canvas.height; y += 84)
          collar(canvas, x + offset, y, radius + 2, 6, tones);
      }
    }
    const [hoist, length] = [x + random.integer(110, 220), random.integer(4, 10) * 12];
    cable(canvas, x, 86, hoist - x, random.integer(24, 56), toneOf(tones, 1), 2);
    chain(canvas, hoist, 86, length, tones, 2);
    slab(canvas, hoist - 11, 80, 24, 12, tones);
    canvas.ring(hoist + 1, 92 + length, 8, 3, toneOf(tones, 2));
  });
}

/** The roof is off: furnaces stand under an open sky, and the sun is coming up. */
function dawn(seed: number, sky: readonly Colour[], palette: BackdropPalette): Backdrop {
  const random = new ArtRandom(seed);
  const sun = { x: random.integer(380, 500), y: 196 };
  const canvas = paintSky(sky, (x, y) => {
    const glow = radialFalloff(x - sun.x, y - sun.y, 320, 150) * 0.4;
    return 0.16 + (y / 360) * 0.72 + glow + clouds(x, y, seed) * 0.36;
  });
  for (const radius of [58, 44, 35])
    canvas.disc(sun.x, sun.y, radius, (_x, _y, under) => mix(under, 0xffd8a0, 0.2));
  canvas.disc(sun.x, sun.y, 29, 0xffe0b0);
  const paintFurnaces = (layer: LayerBuilder): void =>
    spreadAcross(layer, 3, (x) => paintFurnace(layer, x, random.integer(190, 230), random.integer(110, 150)));
  return {
    sky: canvas.toImage(),
    layers: [
      paintLayer(layerDepths.far, palette.far, random, paintSkyline),
      paintLayer(layerDepths.middle, palette.middle, random, paintFurnaces),
    ],
  };
}

export function foundryBackdrop(seed: number, grade: ColourGrade): Backdrop {
  const random = new ArtRandom(seed);
  const palette = gradePalette(basePalette, grade);
  if (grade.isAwake) return dawn(seed, grade.sky, palette);
  const glowX = random.between(160, 480);
  const sky = paintSky(grade.sky, (x, y) => {
    const heat = (y / 360) * 0.62 + radialFalloff(x - glowX, y - 240, 340, 190) * 0.42;
    return heat + clouds(x, y, seed) * 0.3 + 0.04;
  });
  return {
    sky: sky.toImage(),
    layers: [
      paintLayer(layerDepths.far, palette.far, random, paintCoveredSkyline),
      paintLayer(layerDepths.middle, palette.middle, random, paintMachines),
      paintLayer(layerDepths.near, palette.near, random, paintFrame),
    ],
  };
}
