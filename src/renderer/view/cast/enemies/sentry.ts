import type { sentryChart } from '#game/enemies/sentry';
import { bone, cavity, ember, lacquer, soot } from '../materials';
import { loop, once } from '../rig/clip';
import { add, type Vec } from '../rig/geometry';
import type { Pen } from '../rig/pen';
import { enemyFigure } from './figure';
import { drawLens, drawLimb, type Limb, type Mood, moodTones } from './parts';

interface Pose {
  readonly head: Vec;
  readonly tilt: number;
  /** From 0 to 1: how closely the gun follows the aim. */
  readonly tracking: number;
  readonly droop: number;
  readonly barrel: number;
  /** How far the cap is lifted to let the heat out. */
  readonly cap: number;
  /** The radius of the light at the muzzle. */
  readonly charge: number;
  readonly mood: Mood;
}

const leg: Limb = { bone: 6.6, bend: 1, upper: soot, lower: lacquer, radii: [1.8, 2.4, 1] };

function drawHelmet(pen: Pen, cap: number): void {
  pen.ball([0, 1], soot, 7.4);
  pen.box(ember[1], -6, -2 - cap, 12, cap);
  for (const along of [-4, 0, 4]) pen.box(cavity, along - 0.5, -2 - cap, 1, cap);
  pen.at([0, -cap], 0, () => {
    pen.poly(bone, 5, -8, 1, -15, -2, -12, -7, -19, -7, -13, -13, -14, -8, -6);
    pen.newPart();
    pen.poly(lacquer, -11, 4, -9, -5, -4, -10, 3, -10, 8, -7, 11, -3, -1, -3, -4, 4);
    pen.clipped(() => {
      pen.sweep([0, 1], lacquer[2], 9.5, [-160, -70], 2);
      pen.poly(lacquer[0], -11, 1, -3, 1, -4, 4, -11, 4);
    });
  });
}

function draw(pen: Pen, { head, tilt, tracking, droop, barrel, cap, charge, mood }: Pose, aim: number): void {
  const hub = add(head, [0, 6]);
  pen.rod(hub, [0.5, -1], soot, 2, 1.2);
  drawLimb(pen, hub, [11, -1], leg);
  drawLimb(pen, hub, [-11, -1], { ...leg, bend: -1 });
  pen.newPart();
  pen.at(head, tilt, () => drawHelmet(pen, cap));
  pen.newPart();
  pen.at(add(head, [0, 2]), aim * tracking + droop, () => {
    const muzzle = barrel + 4;
    pen.box(bone, 2, -2.5, muzzle - 2, 5);
    pen.box(lacquer, muzzle - 3, -4, 4, 8);
    pen.ball([1, 0], bone, 5.2);
    drawLens(pen, [1, 0], 3, mood);
    pen.noOutline(() => {
      pen.ball([muzzle + 3, 0], moodTones[mood][0], charge * 1.4);
      pen.ball([muzzle + 3, 0], moodTones[mood][2], charge);
    });
  });
}

/** A gun on a tripod, in a crested helmet. */
// biome-ignore format: a key reads best on one line.
export const sentry = enemyFigure<Pose, typeof sentryChart>({
  rest: { head: [0, -13], tilt: 0, tracking: 1, droop: 0, barrel: 9, cap: 0, charge: 0, mood: 'calm' },
  draw,
  aims: true,
  aimLines: { Aim: true },
  clips: {
    Watch: loop([50, { tracking: 0, droop: -10, barrel: 10 }], [50, { head: [0, -12], droop: 15 }]),
    Aim: once([5, { head: [0, -15], cap: 1, mood: 'angry' }], [20, { head: [0, -13], cap: 0, barrel: 13, charge: 1 }], [4, { charge: 3.4 }]),
    Shoot: once([5, { head: [-3, -13], tilt: -15, barrel: 7, cap: 2, mood: 'angry' }], [5, { head: [1, -12], tilt: 5, barrel: 10, cap: 0 }]),
    Reload: once([6, { tracking: 0.6 }], [10, { head: [0, -10], tracking: 0, droop: 22, cap: 4, barrel: 10 }], [8, { cap: 3 }], [4, { head: [0, -12], droop: 0, cap: 0 }]),
    Flinch: once([6, { head: [-4, -13], tilt: -25, tracking: 0, droop: -40, cap: 3, mood: 'dazed' }], [4, { head: [1, -12], tilt: 5, droop: 10, cap: 0 }]),
    Broken: loop([24, { head: [2, -9], tilt: 25, tracking: 0, droop: 15, cap: 3, mood: 'dazed' }], [24, { head: [3, -8], tilt: 35, cap: 2 }]),
  },
});
