import { drawLimb, type Limb, type Mood, moodTones } from '../../enemies/parts';
import { cavity, gold, lacquer, shaded, silver, type Tones, white } from '../../materials';
import { add, origin, polar, rotate, times, type Vec, wave } from '../../rig/geometry';
import type { Pen } from '../../rig/pen';

export interface RecursorPose {
  readonly hip: Vec;
  readonly lean: number;
  /** The face's downward tilt, in degrees. */
  readonly nod: number;
  readonly front: Vec;
  readonly back: Vec;
  /** The blade hand and the blaster hand, from the shoulder. */
  readonly hand: Vec;
  readonly gun: Vec;
  readonly blade: number;
  /** The size of the light at the muzzle. */
  readonly charge: number;
  /** The angles between which the blade leaves a smear, and how thick that is. */
  readonly arc: Vec;
  readonly smear: number;
  /** The direction of the scarf, and the phase of its ripple, in cycles. */
  readonly scarf: number;
  readonly ripple: number;
  readonly mood: Mood;
}

/** Near white, since it is fought against a violet night. */
const ivory: Tones = [0xd2bfa8, 0xfff8ea, white];
const leg: Limb = { bone: 10, bend: 1, upper: ivory, lower: ivory, radii: [3.6, 2.3, 3.2] };
const arm: Limb = { bone: 7.5, bend: -1, upper: ivory, lower: ivory, radii: [2.4, 1.9, 2.8] };

function drawScarf(pen: Pen, heading: number, ripple: number, length: number): void {
  const links = 10;
  const edge = (side: number): Vec[] =>
    times(links + 1, (index): Vec => {
      const share = index / links;
      const breadth = index === links ? 0 : 2 + 2.4 * share;
      return rotate([length * share, 5 * share * wave(ripple - share * 1.2) + side * breadth], heading);
    });
  pen.newPart();
  pen.shape(lacquer, [...edge(1), ...edge(-1).reverse()]);
  pen.clipped(() => pen.ball(polar(heading, length + 2), gold, 10));
}

/** The hero's round head and visor, but half masked and with a crown in place of the antenna. */
function drawHead(pen: Pen, mood: Mood): void {
  const [, glow, core] = moodTones[mood];
  // The halo is light, so that the head can be found at a glance against any sky.
  pen.noOutline(() => {
    pen.ball([-2, -2], gold[1], 15);
    pen.ball([-2, -2], gold[2], 14);
    pen.ball([-2, -2], lacquer[1], 12);
  });
  pen.newPart();
  for (const [tilt, length] of [
    [-50, 12],
    [-22, 16],
    [6, 12],
  ] as const)
    pen.at(origin, tilt, () => pen.poly(gold, -2.2, -5, 0, -length, 2.2, -5));
  pen.newPart();
  pen.ball(origin, ivory, 8, 7.5);
  pen.clipped(() => {
    pen.poly(ivory[0], 0, -9, -2, -4, 0, -2, -3, 2, 0, 8, -9, 8, -9, -9);
    pen.rod([2.5, 0], [9, 0.5], cavity, 3.2);
  });
  pen.poly(glow, 1.5, -2, 7.5, -0.5, 7.5, 2, 3, 2);
  pen.box(core, 4.5, 0, 2.5, 2);
  pen.ball([-4.5, 1], gold, 1.7);
}

function drawTorso(pen: Pen, { ripple, mood }: RecursorPose): void {
  const spread = 3.4 * Math.abs(wave(ripple / 2 + 0.25));
  pen.newPart();
  pen.box(gold, -11, -10, 6, 2);
  for (const lobe of [-spread, spread]) pen.ball([-12, lobe - 9], gold, 2.8);
  pen.newPart();
  pen.poly(lacquer, -3, -3, -12, 12, -5, 8, -2, 12, 5, 3, 3, -3);
  pen.poly(ivory, -2.5, -1, -6.5, -10, -5, -16, 5, -16, 7.5, -10, 2.5, -1);
  pen.clipped(() => pen.poly(gold[1], 6, -16, 8, -16, 8, -9, 3, -2, 6, -10));
  pen.box(gold, -3.5, -2.5, 7, 2);
  pen.ball([3.5, -10], cavity, 2.4);
  pen.ball([3.5, -10], moodTones[mood][1], 1.5);
}

function drawBlaster(pen: Pen, { gun, charge, mood }: RecursorPose): void {
  const [, glow, core] = moodTones[mood];
  pen.at(gun, gun[0] > 10 ? 0 : 70, () => {
    pen.rod([-2, 0], [4, 0], ivory, 3.4);
    pen.box(gold, 5, -3.5, 3, 7);
    if (charge < 1) return;
    pen.noOutline(() => {
      if (mood === 'deadly') pen.star([11, 0], glow, 4, charge * 2.2, charge * 0.7, 45);
      pen.ball([11, 0], glow, charge);
      pen.ball([11, 0], core, charge * 0.65);
    });
  });
}

export function drawRecursor(pen: Pen, pose: RecursorPose): void {
  const { hip, lean, nod, front, back, hand, gun, blade, arc, smear, scarf, ripple, mood } = pose;
  const shoulder = add(hip, rotate([-1, -13], lean));
  const neck = add(hip, rotate([0, -16.5], lean));
  const armed = (mood === 'angry' || mood === 'deadly') && pose.charge < 1;
  pen.at(add(neck, [-3, 0]), 0, () => {
    drawScarf(pen, scarf - 22, ripple + 0.3, 30);
    drawScarf(pen, scarf, ripple, 42);
  });
  pen.newPart();
  pen.at(shoulder, 0, () => {
    drawLimb(pen, origin, gun, { ...arm, lower: shaded(ivory) });
    drawBlaster(pen, pose);
  });
  for (const [foot, lower] of [
    [front, shaded(ivory)],
    [back, ivory],
  ] as const) {
    pen.newPart();
    drawLimb(pen, hip, add(foot, [0, -3]), { ...leg, lower });
    pen.at(foot, foot[1] < -1 ? 55 : 0, () => pen.poly(gold, -3, 0, -3, -3, 2, -3, 7, 0));
  }
  pen.at(hip, lean, () => drawTorso(pen, pose));
  pen.at(neck, nod, () => {
    pen.at([1, -7], 0, () => drawHead(pen, mood));
    pen.newPart();
    pen.rod([-4, 0], [5, 0.5], lacquer, 2.3);
  });
  const grip = add(shoulder, hand);
  pen.newPart();
  pen.at(grip, blade, () => {
    pen.poly(armed ? moodTones[mood] : silver, 3, -2, 24, -2, 31, 1.5, 3, 1.5);
    pen.box(gold, 2, -4, 2, 8);
  });
  pen.newPart();
  drawLimb(pen, shoulder, grip, arm);
  pen.at(shoulder, lean, () => pen.poly(gold, -7, -4, 3, -3, 3.5, 2, -3, 3));
  if (smear > 1) {
    pen.noOutline(() => {
      pen.sweep(add(shoulder, [2, 6]), moodTones[mood][0], 44, arc, smear + 4);
      pen.sweep(add(shoulder, [2, 6]), white, 44, arc, smear);
    });
  }
}
