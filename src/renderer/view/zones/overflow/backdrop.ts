import { applyLight, mix, toneOf } from '../../art/colour';
import type { ColourGrade } from '../../art/colour-grade';
import { dither, noise } from '../../art/noise';
import { bakeSprite, type PixelCanvas } from '../../art/pixel-canvas';
import type { Colour } from '../../art/pixels';
import { ArtRandom } from '../../art/random';
import { glyph } from '../../art/shapes';
import { bobbingSprite, flickeringGlow, spinningSprite } from '../../backdrop/animations';
import {
  type Backdrop,
  type LayerBuilder,
  layerDepths,
  paintLayer,
  spreadAcross,
} from '../../backdrop/layer';
import { type BackdropPalette, gradePalette } from '../../backdrop/palette';
import { clouds, paintSky, radialFalloff } from '../../backdrop/sky';
import { block, frame, rockUnderside, shard } from './shapes';

const basePalette: BackdropPalette = {
  far: {
    dark: 0x3a2a70,
    light: 0x694aa0,
    rim: 0x9a64bc,
    fogTop: [0x282058, 0.7],
    fogBottom: [0x8a50ac, 0.85],
  },
  middle: {
    dark: 0x211a4c,
    light: 0x523c8c,
    rim: 0xa868c4,
    fogTop: [0x1c1644, 0.4],
    fogBottom: [0x633e96, 0.75],
  },
  near: {
    dark: 0x130f30,
    light: 0x3a2b6c,
    rim: 0x70489c,
    fogTop: [0x100c28, 0.4],
    fogBottom: [0x34245f, 0.6],
  },
};

/** A curtain of light with a sharp lower edge, fading upward in rays. */
function paintAurora(sky: PixelCanvas, bottomEdge: number, colour: Colour, seed: number): void {
  for (let x = 0; x < sky.width; x++) {
    const foot = bottomEdge + (noise(x / 170, 0, seed) - 0.5) * 130 + Math.sin(x / 31 + seed) * 8;
    const height = 44 + noise(x / 5, 1, seed) * 26 + noise(x / 40, 2, seed) * 50;
    const strength = Math.max(0, noise(x / 110, 3, seed) * 1.3 - 0.15);
    sky.box(x, foot - height, 1, height + 6, (_x, y, under) => {
      const share = y > foot ? 1 - (y - foot) / 6 : (1 - (foot - y) / height) ** 2;
      return mix(under, colour, Math.max(0, dither(Math.min(1, share * strength) * 7, x, y)) * 0.075);
    });
  }
}

function paintNightSky(grade: ColourGrade, seed: number, random: ArtRandom): PixelCanvas {
  const [sunX, sunY] = [random.integer(150, 490), random.integer(84, 120)];
  const sky = paintSky(grade.sky, (x, y) => {
    const corona = radialFalloff(x - sunX, y - sunY, 120, 120) * 0.5;
    return 0.06 + (y / 360) ** 1.4 * 0.85 + corona + clouds(x, y, seed) * (y / 360) * 0.36;
  });
  for (let star = 0; star < 260; star++) {
    const [x, y] = [random.integer(0, sky.width), random.between(0, 1) ** 1.5 * 250];
    const shine = (share: number) => (_x: number, _y: number, under: number) => mix(under, 0xffe6fa, share);
    sky.dot(x, y, shine(random.between(0.15, 0.7)));
    if (star % 24 > 0) continue;
    sky.box(x - 2, y, 5, 1, shine(0.3));
    sky.box(x, y - 2, 1, 5, shine(0.3));
  }
  paintAurora(sky, 110, 0x58d0a0, seed);
  paintAurora(sky, 165, grade.apply(0xe868c8), seed + 1);
  for (const radius of [62, 54, 50])
    sky.disc(sunX, sunY, radius, (_x, _y, under) => applyLight(under, grade.sky[5], 0.24));
  sky.disc(sunX, sunY, 47, grade.apply(0xf0b8e8));
  // Once the floor has woken, the eclipse is passing.
  const moved = grade.isAwake ? 17 : 1;
  sky.disc(sunX + moved, sunY + moved, 45.6, grade.apply(0x181338));
  return sky;
}

/** The ruins of the tower: spires below, and floating islands above. */
function paintWreckage(layer: LayerBuilder): void {
  const { canvas, tones, random } = layer;
  spreadAcross(layer, 26, (x) => {
    const top = random.chance(0.25) ? random.between(150, 210) : random.between(235, 300);
    shard(canvas, x, canvas.height, x + random.between(-30, 30), top, random.between(9, 22), tones);
  });
  spreadAcross(layer, 7, (x) => {
    const [y, reach] = [random.integer(110, 220), random.integer(12, 28)];
    for (let tower = 0; tower < 4; tower++) {
      const height = random.integer(6, reach * 1.5);
      block(
        canvas,
        x + random.between(-0.7, 0.7) * reach,
        y - height - 3,
        random.integer(3, 6),
        height,
        tones,
      );
    }
    rockUnderside(canvas, x, y, reach, tones, random);
  });
  spreadAcross(layer, 30, (x) => block(canvas, x, random.integer(90, 260), random.integer(2, 4), 3, tones));
}

/** A call stack, grown too tall: its top frames drift away. */
function paintStack({ canvas, tones, random, animations }: LayerBuilder, x: number): void {
  const reach = random.integer(30, 42);
  const top = random.integer(170, 230);
  const lean = random.between(-1, 1);
  const paintFrame = (onto: PixelCanvas, atX: number, y: number): void => {
    block(onto, atX, y, reach, 9, tones);
    for (let bit = 5; bit < reach - 5; bit += 4) {
      if (random.chance(0.5)) onto.box(atX - reach + bit, y + bit * 0.36 + 4, 2, 2, 0xb45cc0);
    }
  };
  for (let y = canvas.height; y > top; y -= 14)
    paintFrame(canvas, x + Math.sin(y / 47) * 7 + random.integer(-2, 2), y);
  for (let loose = 1; loose <= 4; loose++) {
    const sprite = bakeSprite(reach + 1, 26, (face) => paintFrame(face, 0, 0));
    animations.push(
      bobbingSprite(sprite, Math.round(x + lean * loose ** 2 * 3), top - loose * (13 + loose * 3), 1 + loose),
    );
  }
  animations.push(flickeringGlow(x, top - 10, 64, 0xd060d0, 0.2));
}

function paintIsland({ tones, random, animations }: LayerBuilder, x: number): void {
  const reach = random.integer(38, 56);
  const island = bakeSprite(reach + 4, 88, (canvas) => {
    frame(
      canvas,
      random.integer(-14, 14),
      -22,
      random.integer(26, 36),
      random.between(-0.3, 0.3),
      tones,
      random.integer(3, 4),
    );
    for (const side of [-1, 1]) {
      const height = random.integer(12, 50);
      block(canvas, side * (reach - 10), -height - 3, 5, height, tones);
    }
    rockUnderside(canvas, 0, 0, reach, tones, random);
  });
  animations.push(bobbingSprite(island, x, random.integer(150, 250), 4));
}

function paintStacks(layer: LayerBuilder): void {
  const { tones, random, animations } = layer;
  spreadAcross(layer, 6, (x, index) => {
    if (index % 2 === 0) paintStack(layer, x);
    else if (index < 5) paintIsland(layer, x);
    else {
      const y = random.integer(160, 220);
      for (const [reach, speed] of [
        [78, 0.04],
        [44, -0.07],
        [22, 0.12],
      ] as const) {
        animations.push(
          spinningSprite(
            bakeSprite(reach, reach, (canvas) => frame(canvas, 0, 0, reach, 0, tones)),
            x,
            y,
            speed,
          ),
        );
      }
    }
  });
}

/** Broken pillars whose pieces float in place. */
function paintPillars(layer: LayerBuilder): void {
  const { canvas, tones, random, animations } = layer;
  spreadAcross(layer, 3, (x) => {
    const gap = random.integer(170, 290);
    for (let y = canvas.height; y > -60; ) {
      const height = random.integer(3, 6) * 14;
      const looseness = Math.max(0, 1 - Math.abs(y - height / 2 - gap) / 170);
      const left = x + Math.round(random.between(-22, 22) * looseness);
      block(canvas, left, y - height, 24, height, tones);
      for (let line = y - height + 14; line < y - 6; line += 14)
        glyph(canvas, left - 16, line, 4, toneOf(tones, 4), random);
      y -= height + 2 + Math.round(looseness * 30);
    }
    for (let chip = 0; chip < 4; chip++) {
      const size = random.integer(4, 10);
      const cube = bakeSprite(size, size * 2, (face) => block(face, 0, 0, size, size, tones));
      animations.push(
        bobbingSprite(cube, x + random.sign() * random.integer(40, 100), gap + random.integer(-90, 70), 5),
      );
    }
  });
}

export function overflowBackdrop(seed: number, grade: ColourGrade): Backdrop {
  const random = new ArtRandom(seed);
  const palette = gradePalette(basePalette, grade);
  return {
    sky: paintNightSky(grade, seed, random).toImage(),
    layers: [
      paintLayer(layerDepths.far, palette.far, random, paintWreckage),
      paintLayer(layerDepths.middle, palette.middle, random, paintStacks),
      paintLayer(layerDepths.near, palette.near, random, paintPillars),
    ],
  };
}
