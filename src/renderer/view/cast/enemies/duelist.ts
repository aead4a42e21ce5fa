import type { duelistChart } from '#game/enemies/duelist';
import { bone, cavity, ember, lacquer, shaded, silver, soot, velvet, white } from '../materials';
import { loop, once } from '../rig/clip';
import { add, angleOf, rotate, type Vec } from '../rig/geometry';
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

const leg: Limb = { bone: 6.4, bend: 1, upper: soot, lower: bone, radii: [2.6, 2, 1.5] };
const arm: Limb = { bone: 4.8, bend: -1, upper: lacquer, lower: bone, radii: [1.8, 1.6, 2] };

function drawCape(pen: Pen, [x, y]: Vec): void {
  const length = Math.hypot(x, y) * 1.3;
  pen.at([-1, -2], angleOf(x, y), () =>
    pen.poly(
      [lacquer[0], velvet[1], lacquer[2]],
      -2,
      3,
      length + 2,
      5,
      length - 2,
      1,
      length + 1,
      -2,
      length - 4,
      -4,
      length - 2,
      -8,
      0,
      -3,
    ),
  );
}

function drawHead(pen: Pen, mood: Mood): void {
  const [, glow, core] = moodTones[mood];
  pen.ball([0.5, 0.5], bone, 4.2, 4.4);
  pen.box(cavity, -1, -1, 6, 3);
  pen.box(glow, 1, -0.5, 4, 2);
  pen.box(core, 3, -0.5, 2, 2);
  pen.poly(bone, 1, -7, -2, -13, -8, -15, -15, -11, -9, -11.5, -11, -8, -6, -9.5, -3, -5);
  pen.newPart();
  pen.poly(lacquer, -13, -1, -5, -5, -1, -9, 2, -9, 6, -5, 13, -2.5, 12, -1);
  pen.clipped(() => pen.box(lacquer[0], -5, -5, 11, 1));
}

function draw(pen: Pen, { hip, lean, hat, front, back, hand, blade, cape, smear, mood }: Pose): void {
  const shoulder = add(hip, rotate([0, -8], lean));
  const armed = mood === 'angry' || mood === 'deadly';
  pen.at(shoulder, 0, () => drawCape(pen, cape));
  for (const [foot, lower] of [
    [back, shaded(bone)],
    [front, bone],
  ] as const) {
    pen.newPart();
    drawLimb(pen, hip, add(foot, [0, -1.5]), { ...leg, lower });
    pen.at(foot, 0, () => pen.poly(lower, -2, -3, 1, -3, 5, 0, -2, 0));
  }
  pen.newPart();
  pen.at(hip, lean, () => {
    pen.poly(lacquer, -6, 4, -3, -2, -6, -10, 5, -10.5, 6.5, -7, 3, -2, 5, 3);
    pen.box(soot, -3.5, -2.5, 7, 2);
    pen.newPart();
    pen.at([0.5, -13], hat - lean, () => drawHead(pen, mood));
  });
  pen.newPart();
  const grip = add(shoulder, hand);
  drawLimb(pen, shoulder, grip, arm);
  pen.at(grip, blade, () => {
    pen.poly(armed ? moodTones[mood] : silver, 2, -1.5, 15, -2.2, 22, -2.5, 17, 1.8, 2, 1.5);
    pen.box(lacquer, 1.5, -4, 2, 8);
  });
  if (smear > 0.5) {
    pen.noOutline(() => {
      pen.sweep(add(shoulder, [2, 3]), ember[1], 25, [-95, 40], smear + 3);
      pen.sweep(add(shoulder, [2, 3]), white, 25, [-80, 40], smear);
    });
  }
}

/** A masked fencer in a plumed hat. It raises its blade for a cut, and sinks behind the point for a lunge. */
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
    Recover: once([14, { hip: [2, -8], lean: 40, hat: 20, front: [8, 0], back: [-7, 0], hand: [3, 5], blade: 18, cape: [-12, 8] }], [10, { hip: [1, -9], lean: 30, cape: [-10, 10] }], [2, { hip: [0, -12], lean: 5, hat: 0, front: [4, 0], back: [-5, 0], blade: 15 }]),
    LungeWindUp: once(
      [8, { hip: [-1, -11], hand: [0, 3], blade: 0, mood: 'deadly' }],
      [16, { hip: [-5, -6], lean: 25, hat: 12, front: [6, 0], back: [-9, 0], hand: [-6, 3], cape: [-13, -4] }],
      [4, { hip: [-7, -5], lean: 35, hand: [-8, 2], cape: [-13, -9] }],
    ),
    Lunge: loop([3, { hip: [0, -9], lean: 60, hat: 10, front: [8, -1], back: [-13, -2], hand: [3, 3], blade: 0, cape: [-20, -3], mood: 'deadly' }], [3, { cape: [-21, 0] }]),
    Guard: once([3, { hip: [-2, -11], lean: -12, hat: 15, front: [5, 0], back: [-7, 0], hand: [8, 5], blade: -105, cape: [-6, 12] }], [6, { hip: [-1, -11], lean: 0, hand: [8, 7], blade: -90, cape: [-10, 11] }]),
    Flinch: once([7, { hip: [-2, -12], lean: -35, hat: -35, front: [6, -3], hand: [6, -2], blade: -70, cape: [-4, 13], mood: 'dazed' }], [4, { hip: [-1, -11], lean: -5, hat: 5, front: [4, 0], hand: [5, 4], blade: -10, cape: [-9, 12] }]),
    Broken: loop([26, { hip: [-2, -5], lean: 30, hat: 30, front: [5, 0], back: [-10, 0], hand: [8, -7], blade: 65, cape: [-12, 7], mood: 'dazed' }], [26, { lean: 42, hat: 40, hand: [7, -8], cape: [-13, 6] }]),
  },
});
