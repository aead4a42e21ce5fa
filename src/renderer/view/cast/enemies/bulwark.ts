import type { bulwarkChart } from '#game/enemies/bulwark';
import { bone, cavity, lacquer, shaded, soot, type Tones } from '../materials';
import { loop, once } from '../rig/clip';
import { add, type Vec } from '../rig/geometry';
import type { Pen } from '../rig/pen';
import { enemyFigure } from './figure';
import { drawLens, drawLimb, type Limb, type Mood, moodTones } from './parts';

interface Pose {
  readonly hip: Vec;
  readonly lean: number;
  readonly near: Vec;
  readonly far: Vec;
  /** The middle of the shield, and how far its top tips forward. */
  readonly shield: Vec;
  readonly tip: number;
  /** How far the spikes stand out of the shield. */
  readonly spikes: number;
  /** The height of the flame from its chimney. */
  readonly flame: number;
  readonly mood: Mood;
}

const leg: Limb = { bone: 4, bend: 1, upper: soot, lower: lacquer, radii: [3, 2.8, 3.2] };

function drawLeg(pen: Pen, hip: Vec, [x, y]: Vec, lower: Tones, foot: Tones): void {
  drawLimb(pen, hip, [x, y - 4], { ...leg, lower });
  pen.poly(foot, x - 4, y - 3, x + 3, y - 3, x + 6, y, x - 4, y);
}

function drawBoiler(pen: Pen, flame: number, mood: Mood): void {
  const [dim, glow, core] = moodTones[mood];
  pen.noOutline(() => {
    pen.poly(glow, -13, -26, -10.5, -26 - flame * 1.3, -7, -26);
    pen.poly(core, -11.5, -26, -10, -26 - flame * 0.7, -8.5, -26);
  });
  pen.box(soot, -12, -25, 5, 11);
  pen.box(bone, -14, -27, 8, 3);
  pen.ball([-1, -9], lacquer, 11, 10.5);
  // The open grate on its back says where to hit it.
  pen.clipped(() => {
    pen.ball([-9, -7], cavity, 6.6);
    pen.ball([-9, -7], dim, 5.6);
    pen.ball([-9.5, -7], glow, 4.4);
    pen.ball([-10, -7], core, 2.8);
    for (const down of [-10, -7, -4]) pen.box(cavity, -14, down, 11, 1);
  });
  pen.newPart();
  pen.poly(bone, -1, -19, -5, -24, -3, -32, -1, -26, 3, -23);
  pen.poly(bone, 5, -23, 8, -26, 9, -32, 11, -24, 8, -19);
  pen.ball([4, -19], soot, 5.6, 5.2);
  pen.box(cavity, 2, -21, 8, 4);
  pen.box(glow, 4, -20, 6, 2);
  pen.box(core, 7, -20, 2, 2);
  pen.newPart();
  pen.rod([1, -8], [7, -5], soot, 2.6, 3);
  pen.poly(bone, -5, -12, -3, -17, 2, -17, 5, -12, 4, -9, -2, -9);
}

function drawShield(pen: Pen, spikes: number, mood: Mood): void {
  for (const down of [-10, -1, 8]) pen.poly(moodTones[mood], 2, down - 4, 4 + spikes, down, 2, down + 4);
  pen.poly(bone, -5, -18, 1, -24, 5, -14, 5, 9, 2, 14, -5, 14);
  pen.clipped(() => {
    pen.poly(lacquer, -3, -16, 0.5, -19, 3, -13, 3, 8, 1, 12, -3, 12);
    for (const down of [-11, 5]) pen.poly(lacquer[0], -3, down, 3, down + 3, 3, down + 5, -3, down + 2);
  });
  drawLens(pen, [0, -2], 2.2, mood);
}

function draw(pen: Pen, { hip, lean, near, far, shield, tip, spikes, flame, mood }: Pose): void {
  drawLeg(pen, add(hip, [2, 0]), far, shaded(lacquer), shaded(bone));
  pen.newPart();
  drawLeg(pen, add(hip, [-2, 0]), near, lacquer, bone);
  pen.newPart();
  pen.at(hip, lean, () => drawBoiler(pen, flame, mood));
  pen.newPart();
  pen.at(add(shield, [1, 0]), tip, () => drawShield(pen, spikes, mood));
}

/** A horned boiler that walks behind a tower shield. */
// biome-ignore format: a key reads best on one line.
export const bulwark = enemyFigure<Pose, typeof bulwarkChart>({
  rest: { hip: [-2, -9], lean: 0, near: [-6, 0], far: [2, 0], shield: [9, -15], tip: 0, spikes: 0, flame: 3, mood: 'calm' },
  draw,
  clips: {
    March: loop(
      [12, { hip: [-2, -8], near: [-8, 0], far: [4, 0], shield: [9, -14], flame: 6 }],
      [12, { hip: [-2, -10], lean: -4, near: [-3, -3], far: [-1, 0], shield: [9, -16], flame: 2 }],
      [12, { hip: [-2, -8], lean: 0, near: [2, 0], far: [-6, 0], shield: [9, -14], flame: 6 }],
      [12, { hip: [-2, -10], lean: -4, near: [-3, 0], far: [-1, -3], shield: [9, -16], flame: 2 }],
    ),
    Turn: once([10, {}], [10, { hip: [-1, -10], lean: -12, near: [-5, -3], shield: [10, -21], tip: -10 }], [10, { hip: [0, -9], near: [-3, 0], far: [3, -3], shield: [7, -22], tip: -18 }], [3, { hip: [0, -8], lean: 0, far: [2, 0], shield: [4, -16], tip: 0 }]),
    WindUp: once([8, { mood: 'deadly' }], [18, { hip: [-6, -7], lean: -15, near: [-10, 0], shield: [4, -15], tip: -12, spikes: 6, flame: 8 }], [4, { hip: [-8, -6], lean: 10, shield: [4, -14], tip: 8, spikes: 8, flame: 12 }]),
    Bash: loop([4, { hip: [-2, -9], lean: 28, near: [-11, -2], far: [3, 0], shield: [12, -15], tip: 10, spikes: 8, flame: 12, mood: 'deadly' }], [4, { hip: [-2, -10], near: [0, 0], far: [-9, -3], flame: 8 }]),
    Recover: once([16, { hip: [-1, -7], lean: 32, near: [-9, 0], shield: [14, -13], tip: 25, spikes: 3, flame: 0 }], [10, { lean: 24, spikes: 0, tip: 20 }], [2, { hip: [-2, -9], lean: 0, near: [-6, 0], shield: [9, -15], tip: 0, flame: 3 }]),
    Flinch: once([7, { hip: [-4, -9], lean: -18, far: [3, -2], shield: [8, -19], tip: -22, flame: 0, mood: 'dazed' }], [4, { hip: [-2, -8], lean: 0, far: [2, 0], shield: [9, -15], tip: 0 }]),
    Broken: loop([28, { hip: [-4, -4], lean: 22, near: [-9, 0], far: [4, 0], shield: [15, -6], tip: 78, flame: 0, mood: 'dazed' }], [28, { lean: 32 }]),
  },
});
