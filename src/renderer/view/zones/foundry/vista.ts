import { spriteOf } from '../../art/brush';
import { mix, toneOf } from '../../art/colour';
import { cable, collar, cylinder, lathe, slab } from '../../art/forms';
import { chain, gear, pipe, truss } from '../../art/ironwork';
import { Dice } from '../../art/noise';
import { across, type Draft, distances, paintLayer, type Vista } from '../../backdrop/layer';
import { inMood, type Mood, type Weather } from '../../backdrop/mood';
import { glowing, pouring, turning } from '../../backdrop/movers';
import { bloom, clouds, paintSky } from '../../backdrop/sky';

const molten = [0x6e2628, 0x8e3428, 0xae4a2a, 0xc8662f];

/** Red, and never as bright or as yellow as brass, since the hero is seen against it. */
const weather: Weather = {
  sky: [0x1e1428, 0x331b31, 0x4e2333, 0x6e2c31, 0x923c2e, 0xb85832],
  far: { dark: 0x46202f, light: 0x5e2b30, rim: 0x7e392f, above: [0x2a1628, 0.92], below: [0x7e342e, 0.62] },
  middle: { dark: 0x291727, light: 0x562e33, rim: 0x8e4632, above: [0x241422, 0.6], below: [0x5e292e, 0.52] },
  near: { dark: 0x1d1220, light: 0x452a33, rim: 0x683833, above: [0x190f1a, 0.5], below: [0x421f29, 0.6] },
};

/** Ember, crimson, soot, dusk and amber. */
const moods: readonly Mood[] = [
  [1, 1, 1],
  [0.96, 0.8, 0.9],
  [0.82, 1.06, 1.16],
  [0.88, 0.88, 1.22],
  [1.04, 1.16, 0.9],
];

/** A city of stacks and sheds, with more of it hanging from the roof. */
function paintWorks(draft: Draft): void {
  const { brush, tones, dice } = draft;
  const foot = brush.height;
  across(draft, 17, (x) => {
    const [top, radius] = [dice.between(90, 220), dice.between(3, 8)];
    lathe(
      brush,
      x,
      [
        [top, radius],
        [foot, radius * 2],
      ],
      tones,
    );
    for (const down of [0, 9, 50]) collar(brush, x, top + down, radius + 1.5 + down / 50, 2, tones);
  });
  across(draft, 3, (x) => {
    const top = dice.between(150, 200);
    lathe(
      brush,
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
    truss(brush, x + 20, top + dice.whole(20, 60), dice.whole(120, 200), 8, tones);
  });
  across(draft, 20, (x) => {
    const [top, width] = [dice.whole(225, 290), dice.whole(3, 6) * 12];
    const tone = toneOf(tones, dice.whole(0, 2));
    brush.box(x, top, width, foot, tone);
    for (let bay = x; bay < x + width; bay += 12) {
      brush.shape(
        [
          [bay, top],
          [bay + 12, top - 7],
          [bay + 12, top],
        ],
        tone,
      );
      for (let y = top + 6; y < top + 50; y += 9)
        if (dice.chance(0.35)) brush.box(bay + 4, y, 2, 4, 0xb05a32);
    }
  });
  across(draft, 13, (x) => {
    const [drop, radius] = [dice.between(24, 84), dice.between(8, 22)];
    lathe(
      brush,
      x,
      [
        [0, radius],
        [drop - radius, radius],
        [drop, 3],
        [drop + 16, 2],
      ],
      tones,
    );
    cable(brush, x, 10, dice.whole(50, 110), dice.whole(20, 50), toneOf(tones, 1));
  });
}

function paintFurnace({ brush, tones, dice, movers }: Draft, x: number): void {
  const [top, side] = [dice.whole(100, 150), dice.sign()];
  cylinder(brush, x + side * 66, top + 30, 15, brush.height, tones);
  lathe(
    brush,
    x + side * 66,
    [
      [top + 18, 4],
      [top + 23, 11],
      [top + 30, 15],
    ],
    tones,
  );
  for (let y = top + 34; y < brush.height; y += 38) collar(brush, x + side * 66, y, 16, 3, tones);
  pipe(brush, Math.min(x, x + side * 66), top + 52, 66, 5, tones);
  cylinder(brush, x, 0, 9, top, tones);
  for (let y = 20; y < top; y += 34) collar(brush, x, y, 11, 3, tones);
  lathe(
    brush,
    x,
    [
      [top, 14],
      [top + 14, 26],
      [top + 80, 36],
      [top + 108, 48],
      [brush.height, 52],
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
    collar(brush, x, top + down, radius, 5, tones);
    for (let rivet = 4 - radius; rivet < radius - 3; rivet += 6)
      brush.dot(x + rivet, top + down + 2, toneOf(tones, 0));
  }
  truss(brush, x - 62, top + 96, 124, 9, tones);
  for (let port = -2; port <= 2; port++) brush.box(x + port * 10 - 1, top + 60, 3, 9, toneOf(molten, 1));
  brush.arch(x, top + 122, 46, 54, toneOf(tones, 0));
  brush.arch(x, top + 126, 38, 50, (px, py) =>
    (px - x + 42) % 7 < 2 || py === top + 146
      ? toneOf(tones, 0)
      : toneOf(molten, (py - top - 126 + ((px + py) & 1) * 3) / 17),
  );
  movers.push(glowing(x, top + 156, 64, 0xff5a28, 0.26));
}

function paintLadle({ brush, tones, dice, movers }: Draft, x: number): void {
  const top = dice.whole(96, 150);
  truss(brush, x - 130, top - 70, 260, 13, tones);
  for (const side of [-1, 1]) {
    chain(brush, x + side * 24, top - 58, 70, tones);
    truss(brush, x + side * 124 - 6, 0, 12, top - 58, tones);
  }
  brush.oval(x, top, 22, 3, toneOf(molten, 3));
  lathe(
    brush,
    x,
    [
      [top, 24],
      [top + 26, 22],
      [top + 38, 15],
      [top + 46, 5],
    ],
    tones,
  );
  for (const down of [0, 18]) collar(brush, x, top + down, 25, 4, tones);
  movers.push(pouring(x, top + 44, { width: 6, length: brush.height - top }, molten, 70));
  movers.push(glowing(x, top + 52, 36, 0xff6a30, 0.28), glowing(x, top - 4, 32, 0xff6a30, 0.22));
}

function paintGearTrain({ brush, tones, dice, movers }: Draft, x: number, radius: number): void {
  const y = dice.whole(170, 250);
  const dim = tones.map((tone) => mix(tone, 0x321a28, 0.2));
  const wheel = (size: number) => spriteOf(size, size, (face) => gear(face, 0, 0, size, dim));
  const small = Math.round(radius * 0.55);
  const apart = (radius + small) * 0.92;
  const side = dice.sign();
  const [smallX, smallY] = [Math.round(x + side * apart * 0.8), Math.round(y - apart * 0.6)];
  movers.push(turning(wheel(radius), x, y, 0.07), turning(wheel(small), smallX, smallY, -0.07 / 0.55));
  truss(brush, x - 9, y, 18, brush.height, tones);
  truss(brush, smallX - 6, -200, 12, smallY + 200, tones);
  for (const [hubX, hubY, size] of [
    [x, y, 13],
    [smallX, smallY, 9],
  ] as const) {
    brush.disc(hubX, hubY, size, toneOf(tones, 1));
    brush.ring(hubX, hubY, size - 3, 2, toneOf(tones, 3));
  }
}

function paintMachines(draft: Draft): void {
  const { brush, tones, dice } = draft;
  pipe(brush, 0, dice.whole(330, 360), brush.width, 8, tones);
  across(draft, 6, (x, turn) => {
    if (turn % 3 === 0) paintFurnace(draft, x);
    else if (turn % 3 === 1) paintLadle(draft, x);
    else paintGearTrain(draft, x, dice.whole(62, 84));
  });
}

/** The hall's own frame: riveted piers, mains and hoists. */
function paintFrame(draft: Draft): void {
  const { brush, tones, dice } = draft;
  truss(brush, 0, 62, brush.width, 24, tones);
  across(draft, 4, (x, turn) => {
    if (turn % 2 === 0) {
      for (const side of [-1, 1]) brush.line(x, 160, x + side * 76, 84, toneOf(tones, 1), 6);
      slab(brush, x - 19, -2, 38, brush.height + 4, tones);
      brush.box(x - 12, 0, 24, brush.height, toneOf(tones, 0));
      truss(brush, x - 13, 0, 26, brush.height, tones);
      for (let y = 150; y < brush.height; y += 130) {
        slab(brush, x - 23, y, 46, 18, tones);
        for (let rivet = 0; rivet < 12; rivet++)
          brush.box(x - 19 + (rivet >> 1) * 7, y + 4 + (rivet & 1) * 8, 2, 2, toneOf(tones, 4));
      }
    } else {
      for (const [offset, radius] of [
        [0, 11],
        [21, 6],
      ] as const) {
        cylinder(brush, x + offset, 0, radius, brush.height, tones);
        for (let y = dice.whole(0, 60); y < brush.height; y += 84)
          collar(brush, x + offset, y, radius + 2, 6, tones);
      }
    }
    const [hoist, length] = [x + dice.whole(110, 220), dice.whole(4, 10) * 12];
    cable(brush, x, 86, hoist - x, dice.whole(24, 56), toneOf(tones, 1), 2);
    chain(brush, hoist, 86, length, tones, 2);
    slab(brush, hoist - 11, 80, 24, 12, tones);
    brush.ring(hoist + 1, 92 + length, 8, 3, toneOf(tones, 2));
  });
}

export function foundryVista(seed: number): Vista {
  const dice = new Dice(seed);
  const air = inMood(weather, moods, seed);
  const heart = dice.between(160, 480);
  const sky = paintSky(air.sky, (x, y) => {
    const heat = (y / 360) * 0.62 + bloom(x - heart, y - 240, 340, 190) * 0.42;
    return heat + clouds(x, y, seed) * 0.3 + 0.04;
  });
  return {
    sky: sky.toSheet(),
    layers: [
      paintLayer(distances.far, air.far, dice, paintWorks),
      paintLayer(distances.middle, air.middle, dice, paintMachines),
      paintLayer(distances.near, air.near, dice, paintFrame),
    ],
  };
}
