import { canPop, echoOf, type stutterChart } from '#game/enemies/stutter';
import { Pixels } from '../../art/pixels';
import type { Sprite } from '../../painter';
import { feetOf } from '../draw-context';
import { bone, cavity, iron, lacquer, shaded, soot, type Tones, white } from '../materials';
import { bake, cachedSprite, memoize } from '../rig/bake';
import { loop, once } from '../rig/clip';
import { add, type Vec } from '../rig/geometry';
import type { Pen } from '../rig/pen';
import { type EnemyFigure, enemyFigure } from './figure';
import { drawDots } from './lines';
import { drawLens, drawLimb, type Limb, type Mood, moodTones } from './parts';

interface Pose {
  readonly hip: Vec;
  readonly lean: number;
  readonly near: Vec;
  readonly far: Vec;
  /** How far the slices of its body have slipped out of line. */
  readonly slip: number;
  readonly hand: Vec;
  /** Where its fork points. */
  readonly fork: number;
  /** How far the horns of its cap have swung. */
  readonly cap: number;
  readonly mood: Mood;
}

const rest: Pose = {
  hip: [0, -12],
  lean: 0,
  near: [-5, 0],
  far: [5, 0],
  slip: 0,
  hand: [12, -14],
  fork: -58,
  cap: 0,
  mood: 'calm',
};
const leg: Limb = { bone: 6, bend: 1, upper: soot, lower: lacquer, radii: [2.2, 1.9, 1.7] };
const arm: Limb = { bone: 6.5, bend: -1, upper: lacquer, lower: soot, radii: [2.2, 1.8, 1.7] };

function drawLeg(pen: Pen, hip: Vec, [x, y]: Vec, lower: Tones): void {
  drawLimb(pen, hip, [x, y - 2], { ...leg, lower });
  pen.poly(bone, x - 2.5, y - 3, x + 3, y - 3, x + 7, y - 5, x + 5, y, x - 2.5, y);
}

function drawHead(pen: Pen, cap: number, mood: Mood): void {
  for (const side of [1, -1]) {
    const knee: Vec = [side * 6 + cap / 2, -10];
    const tip: Vec = [side * 11 + cap, -7 + (side * cap) / 2];
    pen.rod([side * 2, -4], knee, lacquer, 3.4, 2.4);
    pen.rod(knee, tip, lacquer, 2.4, 1.2);
    pen.ball(add(tip, [0, 2]), bone, 2);
  }
  pen.newPart();
  pen.poly(bone, -6, -5, 7, -5, 8, 1, 5, 7, -1, 6, -6, 1);
  pen.clipped(() => {
    pen.poly(soot, -7, -6, 9, -6, 9, 0, 3, 2, -7, -1);
    pen.poly(cavity, -3, 2, 2, 4, 7, 2, 4, 6, 0, 5);
  });
  drawLens(pen, [2.5, -1], 2.5, mood);
}

function draw(pen: Pen, { hip, lean, near, far, slip, hand, fork, cap, mood }: Pose): void {
  drawLeg(pen, add(hip, [2, 0]), far, shaded(lacquer));
  pen.newPart();
  drawLeg(pen, add(hip, [-2, 0]), near, lacquer);
  pen.at(hip, lean, () => {
    pen.newPart();
    pen.at([slip, 0], 0, () => pen.poly(lacquer, -5, -4, 5, -4, 9, 3, 3, 1, 0, 4, -3, 1, -9, 3));
    pen.newPart();
    pen.at([-slip, 0], 0, () => pen.poly(bone, -7, -9, 7, -9, 5, -4, -5, -4));
    pen.newPart();
    pen.at([slip / 2, 0], 0, () => pen.poly(lacquer, -9, -14, 9, -14, 8, -9, -8, -9));
    pen.newPart();
    pen.at([1 - slip, -19], 0, () => drawHead(pen, cap, mood));
  });
  pen.newPart();
  // A tuning fork, which rings in a wind-up.
  pen.at(hand, fork, () => {
    const tines = mood === 'angry' ? moodTones.angry : bone;
    pen.rod([-4, 0], [6, 0], bone, 1.5);
    pen.box(bone, 5, -4, 3, 8);
    for (const side of [-1, 1]) pen.rod([7, side * 3], [18, side * 3], tines, 1.4, 0.9);
  });
  pen.newPart();
  pen.at(hip, 0, () => drawLimb(pen, [lean / 6 - 2, -10], [hand[0] - hip[0], hand[1] - hip[1]], arm));
  pen.ball(hand, bone, 2.2);
}

// biome-ignore format: a key reads best on one line.
const figure = enemyFigure<Pose, typeof stutterChart>({
  rest,
  draw,
  clips: {
    Watch: loop([24, {}], [20, { hip: [0, -11], hand: [12, -13], cap: 1 }], [2, { hip: [0, -12], cap: 0 }], [3, { slip: 3, cap: -2 }], [2, { slip: 0 }], [3, { slip: -2, cap: 2 }], [2, { slip: 0, cap: 0 }]),
    Push: once([4, { hip: [0, -9], hand: [13, -20], fork: -80, slip: 4 }], [4, { slip: -4, cap: 3 }], [4, { hip: [0, -12], hand: [13, -27], slip: 2 }], [4, { slip: 0, lean: 12, cap: -2 }]),
    Chase: loop(
      [5, { lean: 16, near: [-9, -2], far: [7, 0], hand: [11, -15], fork: -20, cap: -3, slip: 1 }],
      [5, { hip: [0, -14], near: [0, -5], far: [-1, 0], slip: -1, cap: -4 }],
      [5, { hip: [0, -12], near: [7, 0], far: [-9, -2], slip: 2, cap: -2 }],
      [5, { hip: [0, -14], near: [-1, 0], far: [0, -5], slip: 0, cap: -4 }],
    ),
    WindUp: once([8, { mood: 'angry' }], [5, { hip: [-4, -10], lean: -16, near: [-9, 0], hand: [-15, -24], fork: -125, cap: 3 }], [5, { slip: 2 }], [5, { slip: -2 }], [4, { hip: [-5, -9], hand: [-17, -23], fork: -145, slip: 3 }]),
    Jab: once([3, { hip: [2, -9], lean: 28, near: [-10, 0], far: [10, 0], hand: [13, -16], fork: 0, cap: -5, slip: -3, mood: 'angry' }], [6, { hand: [15, -16], slip: 0 }]),
    Recover: once([20, { hip: [2, -9], lean: 26, near: [-9, 0], far: [9, 0], hand: [13, -12], fork: 30, cap: 3 }], [12, { lean: 18, cap: 1 }], [4, rest]),
    Flinch: once([6, { hip: [-2, -12], lean: -22, slip: 5, hand: [9, -20], fork: -40, cap: 4, mood: 'dazed' }], [4, { lean: -5, slip: -2 }]),
    Broken: loop([26, { hip: [-1, -6], lean: 24, slip: 3, hand: [11, -4], fork: 8, cap: 4, mood: 'dazed' }], [26, { lean: 32, slip: 2 }]),
  },
});

const echoColour = 0xff8a3c;

/** Its echo is orange, striped and in tall square brackets, where a player's is blue and whole. */
const brackets = cachedSprite((pen, isClear: boolean) => {
  const colour = isClear ? echoColour : bone[1];
  for (const side of [-1, 1]) {
    pen.poly(
      colour,
      side * 11,
      -42,
      side * 16,
      -42,
      side * 16,
      0,
      side * 11,
      0,
      side * 11,
      -2,
      side * 14,
      -2,
      side * 14,
      -40,
      side * 11,
      -40,
    );
  }
  if (isClear) return;
  for (const angle of [45, -45]) pen.at([0, -50], angle, () => pen.box(white, -6, -1.5, 12, 3));
});

/** Its resting figure with every third row left out. `shift` scrolls the gaps. */
const bars = memoize((shift: number): Sprite => {
  const whole = bake((pen) => draw(pen, rest));
  const { width, height, data } = whole.pixels;
  const pixels = new Pixels(width, height);
  pixels.data.set(data);
  for (let row = shift; row < height; row += 3) pixels.data.fill(0, 4 * width * row, 4 * width * (row + 1));
  return { ...whole, pixels };
});

/** A jester cut in slices, which never quite line up. */
export const stutter: EnemyFigure = {
  ...figure,
  behind(enemy, context) {
    const { painter, world } = context;
    const { x, y } = echoOf(enemy);
    const [feetX, feetY] = feetOf(enemy, context);
    const isClear = canPop(enemy);
    const tint = isClear ? echoColour : iron[2];
    drawDots(painter, [feetX, feetY - 16], [x, y - 16], tint, isClear ? world.clock / 2 : 0);
    painter.sprite(brackets(isClear), x, y);
    if (isClear && enemy.brain.depth > 1)
      painter.sprite(bars((world.clock >> 3) % 3), x, y, {
        scaleX: enemy.facing,
        tint,
        solid: 0.55,
        alpha: 0.9,
      });
  },
};
