import type { bulwarkChart } from '#game/enemies/bulwark';
import { cavity, ember, iron, porcelain, shaded, silver, velvet } from '../materials';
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

const leg: Limb = { bone: 4, bend: 1, upper: iron, lower: porcelain, radii: [2.4, 2.2, 2.6] };

function drawLeg(pen: Pen, hip: Vec, [x, y]: Vec, lower: typeof porcelain): void {
  drawLimb(pen, hip, [x, y - 3], { ...leg, lower });
  pen.poly(lower, x - 3, y - 3, x + 3, y - 3, x + 5, y, x - 3, y);
}

function drawBoiler(pen: Pen, flame: number, mood: Mood): void {
  const [dim, glow, core] = moodTones[mood];
  pen.noOutline(() => {
    pen.poly(glow, -9, -21, -7.5, -21 - flame, -5, -21);
    pen.poly(core, -8, -21, -7, -21 - flame / 2, -6, -21);
  });
  pen.box(silver, -9, -21, 4, 8);
  pen.box(iron, -10, -21, 6, 2);
  pen.ball([-1, -8], iron, 9, 8.5);
  // The open grate on its back shows the player where to hit it.
  pen.clipped(() => {
    pen.ball([-7, -6], dim, 4.4);
    pen.ball([-7.5, -6], glow, 3.2);
    pen.ball([-8, -6], core, 1.8);
    for (const down of [-8, -5]) pen.box(cavity, -12, down, 9, 1);
  });
  pen.newPart();
  pen.poly(ember, 0, -20, -3, -24, 4, -22.5, 6, -20);
  pen.ball([3, -17], porcelain, 4.6, 4.2);
  pen.box(cavity, 2, -18, 6, 3);
  pen.box(glow, 4, -17, 4, 1);
  pen.box(core, 6, -17, 2, 1);
  pen.newPart();
  pen.rod([0, -8], [6, -5], silver, 2, 2.4);
  pen.poly(porcelain, -6, -11, -4, -15, 1, -15, 4, -11, 3, -8, -3, -8);
}

function draw(pen: Pen, { hip, lean, near, far, shield, tip, spikes, flame, mood }: Pose): void {
  drawLeg(pen, add(hip, [2, 0]), far, shaded(porcelain));
  pen.newPart();
  drawLeg(pen, add(hip, [-2, 0]), near, porcelain);
  pen.newPart();
  pen.at(hip, lean, () => drawBoiler(pen, flame, mood));
  pen.newPart();
  pen.at(shield, tip, () => {
    for (const down of [-8, 0, 8]) pen.poly(moodTones[mood], 1, down - 3, 3 + spikes, down, 1, down + 3);
    pen.poly(porcelain, -4, -15, 1, -14, 4, -10, 4, 9, 1, 13, -4, 14);
    pen.clipped(() => {
      pen.box(porcelain[0], -4, -14, 1, 28);
      pen.box(porcelain[2], 2, -11, 1, 20);
      pen.box(velvet, -2, -8, 5, 16);
      for (const down of [-9, 7]) pen.box(iron, -4, down, 9, 2);
    });
    drawLens(pen, [0.5, -1], 1.5, mood);
  });
}

/** A walking boiler behind a tower shield. */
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
