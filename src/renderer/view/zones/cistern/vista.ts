import { clear } from '../../art/brush';
import { toneOf } from '../../art/colour';
import { cable, collar, cylinder, lathe, over, slab, type Tones } from '../../art/forms';
import { foliage, tendril } from '../../art/growth';
import { Dice, hash } from '../../art/noise';
import { across, type Draft, distances, paintLayer, type Vista } from '../../backdrop/layer';
import { inMood, type Mood, type Weather } from '../../backdrop/mood';
import { glowing, pouring, shining } from '../../backdrop/movers';
import { bloom, clouds, paintSky } from '../../backdrop/sky';

const falls = [0x2a6666, 0x3a807a, 0x529a8c, 0x78b8a2];
const ivy = [0x143a3a, 0x1a4940, 0x235c48, 0x32744f, 0x458a58];
const darkIvy = [0x0a1e22, 0x0e2a29, 0x143830, 0x1c4a37, 0x275c3e];

const weather: Weather = {
  sky: [0x0b1e28, 0x13363e, 0x1f5754, 0x38806c, 0x6bb08a, 0xb6e2ac],
  far: { dark: 0x24585a, light: 0x3f8272, rim: 0x64a688, above: [0x4c9078, 0.6], below: [0x2a6a62, 0.85] },
  middle: { dark: 0x12333c, light: 0x2e6560, rim: 0x5a9a7c, above: [0x1c4a4a, 0.4], below: [0x22605c, 0.8] },
  near: { dark: 0x0a1b24, light: 0x1e4348, rim: 0x38705c, above: [0x081820, 0.4], below: [0x143c42, 0.6] },
};

/** Jade, deep blue, algae, mist and gloom. */
const moods: readonly Mood[] = [
  [1, 1, 1],
  [0.86, 0.88, 1.02],
  [1.2, 0.98, 0.76],
  [1.24, 0.92, 1.04],
  [0.7, 0.8, 0.82],
];

/** One storey of an aqueduct. `span` must divide the layer's width. */
function paintArcade({ brush, tones }: Draft, top: number, height: number, span: number): void {
  const opening = Math.round(span * 0.37) * 2;
  const crown = top + 8 + span / 10;
  const course = span > 100 ? 7 : 5;
  brush.box(0, top, brush.width, height, (x, y) => {
    const row = Math.floor(y / course);
    const along = x + (row & 1) * 8;
    const luck = hash(along >> 4, row);
    return toneOf(tones, luck < 0.55 && (y % course === 0 || along % 16 === 0) ? 1 : luck > 0.88 ? 3 : 2);
  });
  for (let x = span / 2; x < brush.width; x += span) {
    const [rim, springY] = [2 + span / 24, crown + opening / 2];
    brush.arch(x, crown - rim, opening + rim * 2, opening / 2 + rim, toneOf(tones, 3));
    for (let angle = 0; angle < Math.PI; angle += 16 / opening) {
      const out = opening / 2 + rim;
      brush.line(x, springY, x + Math.cos(angle) * out, springY - Math.sin(angle) * out, toneOf(tones, 1));
    }
    brush.arch(x, crown, opening, top + height - crown, toneOf(tones, 0));
    brush.arch(
      x - span / 50,
      crown + span / 36,
      opening - span / 25,
      top + height - crown - span / 36,
      clear,
    );
  }
  for (let x = 0; x < brush.width; x += span) {
    const pier = span - opening + 4;
    slab(brush, x - pier / 2, crown + opening / 2, pier, 2 + span / 40, tones);
  }
  brush.box(0, top - 3, brush.width, 3, toneOf(tones, 3));
  brush.box(0, top - 3, brush.width, 1, toneOf(tones, 4));
  brush.box(0, top, brush.width, 2, toneOf(tones, 0));
}

/** Knocks a ragged gap out of whatever is painted between two heights. */
function breach({ brush, dice }: Draft, x: number, top: number, bottom: number, width: number): void {
  for (let y = top; y < bottom; y += 7) {
    const half = (width / 2) * (1 - ((y - top) / (bottom - top)) * 0.55);
    brush.box(x - half - dice.whole(0, 9), y, half * 2 + dice.whole(4, 16), 7, clear);
  }
}

function overgrow({ brush, dice }: Draft, x: number, y: number, reach: number, tones: Tones): void {
  for (let vine = 0; vine < reach / 4; vine++) {
    tendril(
      brush,
      x + dice.between(-reach, reach) * 0.8,
      y,
      dice.between(0.5, 3) * reach,
      dice.whole(1, 2),
      tones,
      dice,
    );
  }
  foliage(brush, x, y, reach, reach * 0.32, tones, dice);
}

/** Domed water towers, and the aqueducts between them. */
function paintCity(draft: Draft): void {
  const { brush, tones, dice } = draft;
  const deck = dice.whole(170, 205);
  paintArcade(draft, deck + 96, brush.height, 64);
  paintArcade(draft, deck + 34, 62, 56);
  paintArcade(draft, deck, 34, 28);
  across(draft, 2, (x) => breach(draft, x, deck - 4, deck + 70, dice.whole(70, 130)));
  across(draft, 5, (x) => {
    const [top, radius] = [dice.whole(70, 150), dice.whole(13, 26)];
    const dome = [0, 0.15, 0.4, 0.7, 1].map(
      (down) => [top + down * radius, radius * Math.sqrt(1 - (1 - down) ** 2)] as const,
    );
    lathe(brush, x, [[top - 16, 0.5], [top - 1, 2], ...dome, [brush.height, radius * 1.15]], tones);
    for (let y = top + radius; y < brush.height; y += 46) {
      collar(brush, x, y, radius + 3, 3, tones);
      for (const side of [-0.55, 0, 0.55])
        brush.arch(x + side * radius, y + 10, side ? 4 : 6, 18, toneOf(tones, 0));
    }
  });
}

function paintAqueduct(draft: Draft): void {
  const { brush, tones, dice, movers } = draft;
  const deck = dice.whole(104, 150);
  const span = 144;
  paintArcade(draft, deck + 190, brush.height, span);
  paintArcade(draft, deck, 187, span);
  const first = dice.whole(0, 7);
  for (const bay of [first, first + 1, first + 4]) {
    const x = (((bay % 8) + 0.5) * span) | 0;
    breach(draft, x, deck - 4, deck + 76, bay === first + 4 ? 100 : 150);
  }
  for (const bay of [first + 2, first + 4, first + 6]) {
    const x = ((bay % 8) + 0.5) * span - (bay === first + 4 ? 46 : 0);
    const top = bay === first + 4 ? deck : deck + 16;
    movers.push(pouring(x, top, { width: dice.whole(7, 12) * 2, length: brush.height - top }, falls, 95));
    movers.push(glowing(x, deck + 186, 44, 0x9fe0c0, 0.2));
  }
  for (const bay of [2, 3, 4, 5, 6, 7]) {
    const x = ((first + bay) % 8) * span + span * (bay === 7 ? 1 : 0) - 4;
    lathe(
      brush,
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
    overgrow(draft, x + dice.whole(-8, 8), deck, dice.whole(14, 28), ivy);
  }
  across(draft, 5, (x) => movers.push(shining(x, 0xd3f2c2, dice.between(0.12, 0.22))));
}

/** Great fluted columns in the grip of roots, under a hanging canopy. */
function paintColumns(draft: Draft): void {
  const { brush, tones, dice } = draft;
  across(draft, 3, (x) => {
    const radius = dice.whole(20, 27);
    const capital = dice.whole(96, 130);
    cylinder(brush, x, 0, radius, brush.height, tones);
    for (const flute of [-0.8, -0.5, -0.15, 0.2, 0.55])
      brush.box(x + flute * radius, capital, 2, brush.height, toneOf(tones, flute < 0 ? 2 : 0));
    for (let y = capital + 60; y < brush.height; y += dice.whole(44, 70))
      brush.box(x - radius, y, radius * 2, 1, toneOf(tones, 0));
    lathe(
      brush,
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
      brush.box(x - radius - 70, y, radius * 2 + 140, 1, over(toneOf(tones, 0)));
    collar(brush, x, capital, radius + 9, 7, tones);
    collar(brush, x, capital + 12, radius + 3, 4, tones);
    for (const side of [-1, 1])
      tendril(brush, x + side * radius * 0.7, capital, dice.whole(200, 380), 8, darkIvy, dice);
    overgrow(draft, x + dice.whole(-12, 12), capital, 34, darkIvy);
    foliage(brush, x + dice.sign() * radius, dice.whole(250, 380), 16, 11, darkIvy, dice);
  });
  across(draft, 14, (x) => {
    cable(brush, x, 20, dice.whole(60, 140), dice.whole(60, 110), toneOf(darkIvy, 1), 2);
    tendril(brush, x + 20, 0, dice.whole(110, 210), 4, darkIvy, dice);
    foliage(brush, x, dice.whole(10, 44), 60, 40, darkIvy.slice(0, 3), dice);
  });
}

export function cisternVista(seed: number): Vista {
  const dice = new Dice(seed);
  const air = inMood(weather, moods, seed);
  const oculus = dice.between(220, 520);
  const sky = paintSky(air.sky, (x, y) => {
    const daylight = bloom(x - oculus + y * 0.3, y - 30, 300, 300) * 0.42;
    return 0.41 - (y / 360) * 0.1 + daylight + clouds(x, y, seed) * 0.14;
  });
  return {
    sky: sky.toSheet(),
    layers: [
      paintLayer(distances.far, air.far, dice, paintCity),
      paintLayer(distances.middle, air.middle, dice, paintAqueduct),
      paintLayer(distances.near, air.near, dice, paintColumns),
    ],
  };
}
