import { type Brush, spriteOf } from '../../art/brush';
import { lit, mix, toneOf } from '../../art/colour';
import { glyph } from '../../art/forms';
import { band, Dice, noise } from '../../art/noise';
import type { Colour } from '../../art/pixels';
import { across, type Draft, distances, paintLayer, type Vista } from '../../backdrop/layer';
import { inMood, type Mood, type Weather } from '../../backdrop/mood';
import { floating, glowing, turning } from '../../backdrop/movers';
import { bloom, clouds, paintSky } from '../../backdrop/sky';
import { block, frame, keel, shard } from './solids';

const weather: Weather = {
  sky: [0x0c0a20, 0x1a1540, 0x32256a, 0x5a3a90, 0x9858b4, 0xe096d4],
  far: { dark: 0x3a2a70, light: 0x694aa0, rim: 0x9a64bc, above: [0x282058, 0.7], below: [0x8a50ac, 0.85] },
  middle: { dark: 0x211a4c, light: 0x523c8c, rim: 0xa868c4, above: [0x1c1644, 0.4], below: [0x633e96, 0.75] },
  near: { dark: 0x130f30, light: 0x3a2b6c, rim: 0x70489c, above: [0x100c28, 0.4], below: [0x34245f, 0.6] },
};

/** Violet, midnight, rose, pale and wine. */
const moods: readonly Mood[] = [
  [1, 1, 1],
  [0.68, 1.02, 1.04],
  [1.3, 0.98, 0.88],
  [1, 1.3, 1],
  [1.02, 0.76, 0.8],
];

/** A curtain of light with a sharp hem, fading upward in rays. */
function paintAurora(sky: Brush, hem: number, colour: Colour, seed: number): void {
  for (let x = 0; x < sky.width; x++) {
    const foot = hem + (noise(x / 170, 0, seed) - 0.5) * 130 + Math.sin(x / 31 + seed) * 8;
    const height = 44 + noise(x / 5, 1, seed) * 26 + noise(x / 40, 2, seed) * 50;
    const strength = Math.max(0, noise(x / 110, 3, seed) * 1.3 - 0.15);
    sky.box(x, foot - height, 1, height + 6, (_x, y, under) => {
      const share = y > foot ? 1 - (y - foot) / 6 : (1 - (foot - y) / height) ** 2;
      return mix(under, colour, Math.max(0, band(Math.min(1, share * strength) * 7, x, y)) * 0.075);
    });
  }
}

function paintHeavens(stops: readonly Colour[], seed: number, dice: Dice): Brush {
  const [sunX, sunY] = [dice.whole(150, 490), dice.whole(84, 120)];
  const sky = paintSky(stops, (x, y) => {
    const corona = bloom(x - sunX, y - sunY, 120, 120) * 0.5;
    return 0.06 + (y / 360) ** 1.4 * 0.85 + corona + clouds(x, y, seed) * (y / 360) * 0.36;
  });
  for (let star = 0; star < 260; star++) {
    const [x, y] = [dice.whole(0, sky.width), dice.between(0, 1) ** 1.5 * 250];
    const shine = (share: number) => (_x: number, _y: number, under: number) => mix(under, 0xffe6fa, share);
    sky.dot(x, y, shine(dice.between(0.15, 0.7)));
    if (star % 24 > 0) continue;
    sky.box(x - 2, y, 5, 1, shine(0.3));
    sky.box(x, y - 2, 1, 5, shine(0.3));
  }
  paintAurora(sky, 110, 0x58d0a0, seed);
  paintAurora(sky, 165, 0xe868c8, seed + 1);
  for (const radius of [62, 54, 50])
    sky.disc(sunX, sunY, radius, (_x, _y, under) => lit(under, 0xffb0e0, 0.22));
  sky.disc(sunX, sunY, 47, 0xf0b8e8);
  sky.disc(sunX + 1, sunY + 1, 45.6, 0x181338);
  return sky;
}

/** What is left of the tower: needles below, and the pieces that fell upward. */
function paintWreckage(draft: Draft): void {
  const { brush, tones, dice } = draft;
  across(draft, 26, (x) => {
    const top = dice.chance(0.25) ? dice.between(150, 210) : dice.between(235, 300);
    shard(brush, x, brush.height, x + dice.between(-30, 30), top, dice.between(9, 22), tones);
  });
  across(draft, 7, (x) => {
    const [y, reach] = [dice.whole(110, 220), dice.whole(12, 28)];
    for (let tower = 0; tower < 4; tower++) {
      const height = dice.whole(6, reach * 1.5);
      block(brush, x + dice.between(-0.7, 0.7) * reach, y - height - 3, dice.whole(3, 6), height, tones);
    }
    keel(brush, x, y, reach, tones, dice);
  });
  across(draft, 30, (x) => block(brush, x, dice.whole(90, 260), dice.whole(2, 4), 3, tones));
}

/** A call stack, grown too tall: its top frames drift away. */
function paintStack({ brush, tones, dice, movers }: Draft, x: number): void {
  const reach = dice.whole(30, 42);
  const top = dice.whole(170, 230);
  const lean = dice.between(-1, 1);
  const paintFrame = (onto: Brush, atX: number, y: number): void => {
    block(onto, atX, y, reach, 9, tones);
    for (let bit = 5; bit < reach - 5; bit += 4) {
      if (dice.chance(0.5)) onto.box(atX - reach + bit, y + bit * 0.36 + 4, 2, 2, 0xb45cc0);
    }
  };
  for (let y = brush.height; y > top; y -= 14)
    paintFrame(brush, x + Math.sin(y / 47) * 7 + dice.whole(-2, 2), y);
  for (let loose = 1; loose <= 4; loose++) {
    const sprite = spriteOf(reach + 1, 26, (face) => paintFrame(face, 0, 0));
    movers.push(
      floating(sprite, Math.round(x + lean * loose ** 2 * 3), top - loose * (13 + loose * 3), 1 + loose),
    );
  }
  movers.push(glowing(x, top - 10, 64, 0xd060d0, 0.2));
}

function paintIsland({ tones, dice, movers }: Draft, x: number): void {
  const reach = dice.whole(38, 56);
  const island = spriteOf(reach + 4, 88, (brush) => {
    frame(
      brush,
      dice.whole(-14, 14),
      -22,
      dice.whole(26, 36),
      dice.between(-0.3, 0.3),
      tones,
      dice.whole(3, 4),
    );
    for (const side of [-1, 1]) {
      const height = dice.whole(12, 50);
      block(brush, side * (reach - 10), -height - 3, 5, height, tones);
    }
    keel(brush, 0, 0, reach, tones, dice);
  });
  movers.push(floating(island, x, dice.whole(150, 250), 4));
}

function paintStacks(draft: Draft): void {
  const { tones, dice, movers } = draft;
  across(draft, 6, (x, turn) => {
    if (turn % 2 === 0) paintStack(draft, x);
    else if (turn < 5) paintIsland(draft, x);
    else {
      const y = dice.whole(160, 220);
      for (const [reach, speed] of [
        [78, 0.04],
        [44, -0.07],
        [22, 0.12],
      ] as const) {
        movers.push(
          turning(
            spriteOf(reach, reach, (brush) => frame(brush, 0, 0, reach, 0, tones)),
            x,
            y,
            speed,
          ),
        );
      }
    }
  });
}

/** Pillars that have come apart and stayed where they were. */
function paintPillars(draft: Draft): void {
  const { brush, tones, dice, movers } = draft;
  across(draft, 3, (x) => {
    const gap = dice.whole(170, 290);
    for (let y = brush.height; y > -60; ) {
      const height = dice.whole(3, 6) * 14;
      const looseness = Math.max(0, 1 - Math.abs(y - height / 2 - gap) / 170);
      const left = x + Math.round(dice.between(-22, 22) * looseness);
      block(brush, left, y - height, 24, height, tones);
      for (let line = y - height + 14; line < y - 6; line += 14)
        glyph(brush, left - 16, line, 4, toneOf(tones, 4), dice);
      y -= height + 2 + Math.round(looseness * 30);
    }
    for (let chip = 0; chip < 4; chip++) {
      const size = dice.whole(4, 10);
      const cube = spriteOf(size, size * 2, (face) => block(face, 0, 0, size, size, tones));
      movers.push(floating(cube, x + dice.sign() * dice.whole(40, 100), gap + dice.whole(-90, 70), 5));
    }
  });
}

export function overflowVista(seed: number): Vista {
  const dice = new Dice(seed);
  const air = inMood(weather, moods, seed);
  return {
    sky: paintHeavens(air.sky, seed, dice).toSheet(),
    layers: [
      paintLayer(distances.far, air.far, dice, paintWreckage),
      paintLayer(distances.middle, air.middle, dice, paintStacks),
      paintLayer(distances.near, air.near, dice, paintPillars),
    ],
  };
}
