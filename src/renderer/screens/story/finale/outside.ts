/** The finale's wide shots: the tower comes up a storey at a time, lights up, whistles and pours. */
import { clamp } from '#game/maths';
import { campaignZones } from '#level/campaign';
import { pictureHeight, pictureWidth } from '#shared/units';
import { mix } from '#view/art/colour';
import { hash, noise } from '#view/art/noise';
import { lerp } from '#view/art/numbers';
import { PixelCanvas } from '#view/art/pixel-canvas';
import { china, during, tea } from '#view/cast/keepers/figure';
import { brass, gold, scarlet, silver } from '#view/cast/materials';
import { cachedLight, memoize } from '#view/cast/rig/bake';
import { add, lerpVec, origin, snap, type Vec, wave } from '#view/cast/rig/geometry';
import { medal } from '#view/cast/trophies/medals';
import type { Painter } from '#view/painter';
import { paintSky } from '../../art/surface';
import type { Scene } from '../shot';
import { drawFireworks } from './fireworks';
import { bodyHeight, greatTeapot, handleTop, knob, spoutTip, storeyHeight, windows } from './great-teapot';

const ground = 270;
const foot: Vec = [pictureWidth / 2 + 24, ground];
export const storeys = campaignZones.length;
export const grass = [0x0b1a1c, 0x143a30, 0x246344, 0x4f9a58] as const;
const earth = 0xb08e86;
/** Where the tea comes down. */
const cup: Vec = [50, ground - 5];

const sky = memoize(() => {
  const canvas = new PixelCanvas(0, 0, pictureWidth, ground);
  paintSky(canvas, ground, 'night');
  return canvas.toSprite();
});

/** It hides whatever is still underground. Its trees give the tower its size. */
const meadow = memoize(() => {
  const canvas = new PixelCanvas(0, ground - 24, pictureWidth, pictureHeight - ground + 24);
  for (const x of [8, 20, 96, 108, 150, 520, 571, 584, 596, 628]) {
    const height = 9 + 8 * hash(x);
    canvas.box(x, ground - height, 1, height, grass[0]);
    canvas.oval(
      x + 0.5,
      ground - height,
      5,
      height / 2.4,
      (column, row) => grass[column - x - (row - ground + height) > 1 ? 2 : 1],
    );
  }
  canvas.box(0, ground, pictureWidth, pictureHeight - ground, (x, y) => {
    if (y === ground) return grass[3];
    return y - ground < 2 + 9 * noise(x / 30, y / 2, 4)
      ? grass[2]
      : mix(grass[1], grass[0], clamp((y - ground) / 20, 0, 1));
  });
  return canvas.toSprite();
});

const puff = cachedLight((pen, radius: number, colour: number) => {
  pen.ball(origin, mix(colour, 0x3a2a6e, 0.35), radius);
  pen.ball([radius / 5, -radius / 5], colour, radius * 0.75);
});

/** Dust and clods along the ground, `age` of the way from a heave to its settling. */
function drawUpheaval(painter: Painter, age: number, storey: number): void {
  for (let index = 0; index < 44; index++) {
    const [side, force] = [2 * hash(index, storey) - 1, hash(storey, index + 9)];
    const x = foot[0] + side * (130 + 25 * storey + 50 * Math.sqrt(age));
    const radius = Math.round(6 + (6 + 16 * force) * Math.sqrt(age));
    painter.sprite(puff(radius, earth), Math.round(x), Math.round(ground - 40 * force * age), {
      alpha: 1 - age ** 2,
    });
    const height = (50 + 110 * force) * age * (1 - age) * 3;
    painter.rectangle(
      Math.round(x + side * 90 * age),
      Math.round(ground - height),
      3 + (index % 2),
      3,
      index % 3 ? earth : grass[3],
    );
  }
}

function drawSteam(painter: Painter, from: Vec, strength: number, clock: number): void {
  const puffs = 26;
  for (let index = 0; index < puffs; index++) {
    const age = (clock / 70 + index / puffs) % 1;
    const drift: Vec = [
      strength * (age * (70 * age - 70) + 14 * age * wave(index * 0.37)),
      -strength * 120 * age ** 0.7,
    ];
    const radius = Math.round(3 + 20 * age * strength);
    painter.sprite(puff(radius, silver[2]), ...snap(add(from, drift)), { alpha: 0.85 * (1 - age) });
  }
}

/** An arc that narrows from the great spout to one ordinary cup. `share` is how far it has got. */
function drawPouring(painter: Painter, from: Vec, share: number, clock: number): void {
  const steps = 170;
  for (const [tone, inset] of [
    [0, 0],
    [1, 1],
    [2, 4],
  ] as const) {
    for (let step = 0; step < steps * share; step++) {
      const along = step / steps;
      const x = lerp(from[0], cup[0], 1 - (1 - along) ** 1.6);
      const y = lerp(from[1], cup[1] - 4, along ** 2) - 70 * along * (1 - along);
      const width = Math.round(lerp(14, 4, along ** 1.4)) - 2 * inset;
      if (tone === 2 && (step - 2 * clock) % 23 < -9) continue;
      if (width > 0)
        painter.rectangle(Math.round(x - width / 2), Math.round(y - width / 2), width, width + 2, tea[tone]);
    }
  }
  const [x, y] = cup;
  painter.glow(x, y, 22, gold[1], 0.4);
  painter.rectangle(x - 1, y + 1, 2, 4, brass[0]);
  painter.rectangle(x - 7, y, 14, 2, scarlet[1]);
  painter.rectangle(x - 2, y - 4, 5, 4, china[2]);
  painter.rectangle(x + 3, y - 3, 1, 2, china[1]);
}

/** The player's own medals, on two strings from the knob of the lid. */
function drawMedals(painter: Painter, base: Vec, grades: readonly number[], clock: number): void {
  const onString = grades.length / 2;
  [add(spoutTip, [16, 0]), handleTop].forEach((end, string) => {
    const at = (share: number): Vec =>
      snap(add(base, add(lerpVec(knob, end, share), [0, 36 * share * (1 - share)])));
    for (let dot = 0; dot < 210; dot++) painter.rectangle(...at(dot / 210), 1, 1, brass[1]);
    grades.slice(string * onString, (string + 1) * onString).forEach((grade, index) => {
      const sway = Math.round(wave(clock / 90 + index / 5));
      painter.sprite(medal(grade, scarlet[1]), ...add(at((index + 1) / (onString + 1)), [sway, 11]));
    });
  });
}

export interface Outside {
  /** How many storeys are out of the ground. The fraction is how far the next heave has got. */
  readonly risen: number;
  readonly litStoreys?: number;
  /** From 0 to 1. */
  readonly steam?: number;
  readonly poured?: number;
  readonly medals?: readonly number[];
  readonly fireworks?: { readonly inPairs: boolean };
}

export function outside(stateAt: (share: number) => Outside): Scene {
  return {
    zoom: 1,
    paint(painter, { share, clock }) {
      const { risen, litStoreys = 0, steam = 0, poured, medals, fireworks } = stateAt(share);
      const [storey, heave] = [Math.floor(risen), risen % 1];
      // Each storey overshoots, as a cork does, and drops back.
      const lift = storeyHeight * (storey + 1.2 * during(heave, 0, 0.2) - 0.2 * during(heave, 0.2, 0.4));
      const rattle = steam === 1 || risen === 0 ? Math.floor(clock / 4) % 2 : 0;
      const base = add(foot, [rattle, Math.round(bodyHeight - lift)]);
      painter.sprite(sky(undefined), 0, 0);
      if (fireworks)
        drawFireworks(
          painter,
          { ...fireworks, sky: { left: 30, top: 60, width: 580, height: 50 }, radius: 72 },
          clock,
        );
      painter.sprite(greatTeapot(1)(litStoreys), ...base);
      for (const { x, y } of windows.filter((each) => each.storey < litStoreys))
        painter.glow(...add(base, [x, y]), 20, gold[1], 0.22);
      if (medals) drawMedals(painter, base, medals, clock);
      if (steam > 0) drawSteam(painter, add(base, spoutTip), steam, clock);
      if (heave > 0) drawUpheaval(painter, heave, storey);
      painter.sprite(meadow(undefined), 0, 0);
      if (poured !== undefined) drawPouring(painter, add(base, add(spoutTip, [-3, -3])), poured, clock);
    },
  };
}
