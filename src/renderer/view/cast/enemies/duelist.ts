import type { duelistChart } from '#game/enemies/duelist';
import { cavity, ember, iron, porcelain, shaded, silver, velvet, white } from '../materials';
import { loop, once } from '../rig/clip';
import { add, rotate, type Vec } from '../rig/geometry';
import type { Pen } from '../rig/pen';
import { enemyFigure } from './figure';
import { drawLimb, type Limb, type Mood, moodTones } from './parts';

interface Pose {
  readonly hip: Vec;
  readonly lean: number;
  readonly hat: number;
  readonly front: Vec;
  readonly back: Vec;
  /** From the shoulder. */
  readonly hand: Vec;
  readonly blade: number;
  /** Where the tail of the cape is, from the shoulder. */
  readonly cape: Vec;
  /** How thick the smear of a cut is. */
  readonly smear: number;
  readonly mood: Mood;
}

const leg: Limb = { bone: 6.4, bend: 1, upper: iron, lower: porcelain, radii: [1.7, 1.4, 0.9] };
const arm: Limb = { bone: 4.6, bend: -1, upper: iron[2], lower: porcelain, radii: [1, 1, 1.4] };

function draw(pen: Pen, { hip, lean, hat, front, back, hand, blade, cape, smear, mood }: Pose): void {
  const shoulder = add(hip, rotate([0, -7], lean));
  const [dim, glow, core] = moodTones[mood];
  const armed = mood === 'angry' || mood === 'deadly';
  pen.at(shoulder, 0, () =>
    pen.shape(velvet, [
      [2, -2],
      [-3, -2],
      cape,
      add(cape, [3, -0.5]),
      add(cape, [3, 3]),
      add(cape, [6, 0.5]),
      [1, 9],
    ]),
  );
  pen.newPart();
  for (const [foot, lower] of [
    [back, shaded(porcelain)],
    [front, porcelain],
  ] as const) {
    drawLimb(pen, hip, add(foot, [0, -1]), { ...leg, lower });
    pen.box(lower[1], foot[0] - 1, foot[1] - 1, 4, 1);
  }
  pen.at(hip, lean, () => {
    pen.poly(porcelain, -1.5, -1, -3.5, -8, 3, -8.5, 4, -6, 1.5, -1);
    pen.box(velvet[2], -2.5, -1.5, 5, 2);
    pen.newPart();
    pen.at([0.5, -11], hat - lean, () => {
      pen.rod([0, 0], [0.5, 0.5], cavity, 2.8);
      pen.box(glow, 0, -0.5, 4, 1.2);
      pen.box(core, 2, -0.5, 2, 1.2);
      pen.poly(ember, -0.5, -5, -4, -8.5, -8, -7.5, -4, -6.5, -2, -4);
      pen.poly(porcelain, -8.5, -0.5, -0.5, -6, 1, -6, 9, -0.5);
    });
  });
  pen.newPart();
  const grip = add(shoulder, hand);
  drawLimb(pen, shoulder, grip, arm);
  pen.ball(add(shoulder, [-0.5, 0]), velvet, 2.2);
  pen.at(grip, blade, () => {
    pen.poly(armed ? [dim, glow, core] : silver, 2, -1.1, 14, -1.1, 18, 0, 2, 1.1);
    pen.box(ember, 1, -2.5, 1.5, 5);
  });
  if (smear > 0.5) {
    pen.noOutline(() => {
      pen.sweep(add(shoulder, [2, 3]), ember[1], 23, [-95, 40], smear + 2);
      pen.sweep(add(shoulder, [2, 3]), white, 23, [-80, 40], smear);
    });
  }
}

/** A fencer in a broad hat. It raises its blade for a cut, and sinks behind the point for a lunge. */
// biome-ignore format: a key reads best on one line.
export const duelist = enemyFigure<Pose, typeof duelistChart>({
  rest: { hip: [0, -12], lean: 0, hat: 0, front: [4, 0], back: [-5, 0], hand: [4, 6], blade: 15, cape: [-9, 12], smear: 0, mood: 'calm' },
  draw,
  clips: {
    Wait: loop([40, { hip: [0, -13], front: [3, 0], back: [-3, 0], hand: [3, 7], blade: 35, hat: 8 }], [40, { hip: [0, -12], cape: [-11, 11], blade: 30 }]),
    Approach: loop(
      [7, { hip: [0, -11], lean: 15, front: [7, 0], back: [-7, -1], hand: [5, 5], blade: -15, cape: [-13, 7] }],
      [7, { hip: [0, -13], front: [0, 0], back: [-1, -4], cape: [-12, 10], blade: -20 }],
      [7, { hip: [0, -11], front: [-7, -1], back: [7, 0], cape: [-14, 6], blade: -15 }],
      [7, { hip: [0, -13], front: [-1, -4], back: [0, 0], cape: [-12, 10], blade: -20 }],
    ),
    WindUp: once(
      [6, { hip: [0, -11], hand: [5, -2], blade: -60, mood: 'angry' }],
      [14, { hip: [-2, -12], lean: -15, hat: -10, front: [5, -1], back: [-6, 0], hand: [-7, -5], blade: -115, cape: [-7, 13] }],
      [4, { hip: [-3, -12], lean: -25, front: [5, -4], hand: [-9, -3], blade: -140 }],
    ),
    Cut: once(
      [3, { hip: [2, -10], lean: 25, hat: 10, front: [10, 0], back: [-7, 0], hand: [8, 2], blade: 10, cape: [-15, 2], smear: 6, mood: 'angry' }],
      [3, { hip: [3, -9], lean: 35, hand: [6, 6], blade: 35, smear: 2 }],
      [3, { cape: [-13, 7], smear: 0, mood: 'calm' }],
    ),
    Recover: once([14, { hip: [2, -8], lean: 40, hat: 20, front: [8, 0], back: [-7, 0], hand: [4, 7], blade: 25, cape: [-12, 8] }], [10, { hip: [1, -9], lean: 30, cape: [-10, 10] }], [2, { hip: [0, -12], lean: 5, hat: 0, front: [4, 0], back: [-5, 0], blade: 15 }]),
    LungeWindUp: once(
      [8, { hip: [-1, -11], hand: [0, 3], blade: 0, mood: 'deadly' }],
      [16, { hip: [-5, -6], lean: 25, hat: 12, front: [6, 0], back: [-9, 0], hand: [-6, 3], cape: [-13, -4] }],
      [4, { hip: [-7, -5], lean: 35, hand: [-8, 2], cape: [-13, -9] }],
    ),
    Lunge: loop([3, { hip: [0, -9], lean: 60, hat: 10, front: [8, -1], back: [-13, -2], hand: [9, 1], blade: 0, cape: [-20, -3], mood: 'deadly' }], [3, { cape: [-21, 0] }]),
    Guard: once([3, { hip: [-2, -11], lean: -12, hat: 15, front: [5, 0], back: [-7, 0], hand: [8, 5], blade: -105, cape: [-6, 12] }], [6, { hip: [-1, -11], lean: 0, hand: [8, 7], blade: -90, cape: [-10, 11] }]),
    Flinch: once([7, { hip: [-2, -12], lean: -35, hat: -35, front: [6, -3], hand: [6, -2], blade: -70, cape: [-4, 13], mood: 'dazed' }], [4, { hip: [-1, -11], lean: -5, hat: 5, front: [4, 0], hand: [5, 4], blade: -10, cape: [-9, 12] }]),
    Broken: loop([26, { hip: [-2, -5], lean: 30, hat: 30, front: [5, 0], back: [-10, 0], hand: [8, -3], blade: 80, cape: [-12, 7], mood: 'dazed' }], [26, { lean: 42, hat: 40, hand: [7, -4], cape: [-13, 6] }]),
  },
});
