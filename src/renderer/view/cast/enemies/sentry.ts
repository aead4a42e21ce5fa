import type { sentryChart } from '#game/enemies/sentry';
import { cavity, ember, iron, porcelain, shaded, silver } from '../materials';
import { loop, once } from '../rig/clip';
import { add, origin, type Vec } from '../rig/geometry';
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

const leg: Limb = { bone: 5.4, bend: 1, upper: silver[0], lower: porcelain, radii: [1, 1.5, 0.7] };

function draw(pen: Pen, { head, tilt, tracking, droop, barrel, cap, charge, mood }: Pose, aim: number): void {
  const hub = add(head, [0, 5]);
  pen.rod(hub, [0.5, -1], shaded(porcelain), 1.2, 0.8);
  drawLimb(pen, hub, [8, -0.7], leg);
  drawLimb(pen, hub, [-8, -0.7], { ...leg, bend: -1 });
  pen.newPart();
  pen.at(head, tilt, () => {
    pen.ball([0, 1], iron, 5.6);
    pen.box(ember[1], -4, -2 - cap, 8, cap);
    for (const along of [-3, 0, 3]) pen.box(cavity, along - 0.5, -2 - cap, 1, cap);
    pen.at([0, -cap], 0, () => {
      pen.poly(ember, -1, -6, -4, -11, 2, -6);
      pen.poly(porcelain, -8, 1, -6.5, -4, -3, -7, 3, -7, 6, -4.5, 8, -2, -1, -2, -3, 1);
    });
  });
  pen.newPart();
  pen.at(add(head, [0, 1]), aim * tracking + droop, () => {
    pen.box(silver, 2, -1.5, barrel - 2, 3);
    pen.box(porcelain, barrel - 2, -2.5, 3, 5);
    drawLens(pen, add(origin, [1, 0]), 2.2, mood);
    pen.noOutline(() => {
      pen.ball([barrel + 2, 0], moodTones[mood][0], charge);
      pen.ball([barrel + 2, 0], moodTones[mood][2], charge * 0.6);
    });
  });
}

/** A helmeted gun on a tripod. */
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
    Reload: once([6, { tracking: 0.6 }], [10, { head: [0, -10], tracking: 0, droop: 40, cap: 4, barrel: 10 }], [8, { cap: 3 }], [4, { head: [0, -12], droop: 0, cap: 0 }]),
    Flinch: once([6, { head: [-4, -13], tilt: -25, tracking: 0, droop: -40, cap: 3, mood: 'dazed' }], [4, { head: [1, -12], tilt: 5, droop: 10, cap: 0 }]),
    Broken: loop([24, { head: [2, -7], tilt: 25, tracking: 0, droop: 40, cap: 3, mood: 'dazed' }], [24, { head: [3, -6], tilt: 35, cap: 2 }]),
  },
});
