import { lerp } from '../../art/numbers';
import { brass, cavity, gold, scarlet, shaded, silver, type Tones } from '../materials';
import { add, lerpVec, origin, rotate, type Vec, wave } from '../rig/geometry';
import type { Pen } from '../rig/pen';
import {
  china,
  drawArm,
  drawCobweb,
  drawCup,
  drawEye,
  drawSteam,
  during,
  type Eyes,
  eyesOf,
  type KeeperFigure,
  type KeeperPose,
  tea,
  timber,
  tremor,
} from './figure';

const copper: Tones = [0x74301f, 0xcf6a35, 0xf9b477];
const cheek: Tones = [0xc08a6a, 0xf6cfa4, 0xfff0d6];
const neck: Vec = [1, -45];
const shoulder: Vec = [2, -34];

/** From the middle of the pot. */
export const spout: Vec = [14, -5];

function head(pen: Pen, eyes: Eyes): void {
  pen.ball([-9, 1], silver, 4.5);
  pen.newPart();
  pen.ball(origin, cheek, 8.5, 8);
  pen.ball([8, 2], cheek, 2);
  pen.clipped(() => {
    pen.ball([-7, -1], silver, 4, 6);
    pen.ball([0, 4], scarlet[2], 2, 1.4);
  });
  for (const x of [0.5, 5.5]) drawEye(pen, [x, -1], eyes);
  pen.stamp([4, 4.5], { v: scarlet[0] }, 'v...v .vvv.');
  // Her cap is a tea cosy.
  pen.newPart();
  pen.ball([-1, -16], china, 2.6);
  pen.poly(scarlet, -10, -5, -9, -10, -5, -14, 3, -14, 7, -10, 8, -5);
  pen.clipped(() => {
    for (const x of [-7, -2, 3]) pen.box(china[1], x, -15, 2, 10);
  });
  for (let x = -9; x <= 8; x += 3.4) pen.ball([x, -5], china, 2, 1.6);
}

function body(pen: Pen): void {
  for (const x of [-4, 6]) pen.ball([x, -1.5], timber, 4, 2);
  pen.newPart();
  pen.poly(china, -7, -26, -15, -31, -15, -23);
  pen.poly(china, -7, -26, -17, -16, -13, -14);
  pen.newPart();
  pen.poly(copper, -7, -27, 8, -27, 14, -17, 16, -3, -15, -3, -13, -17);
  pen.clipped(() => {
    pen.box(brass, -16, -7, 33, 4);
    for (let x = -12; x < 16; x += 4) pen.dot([x, -5], cavity);
    pen.poly(china, 1, -27, 9, -27, 15, -17, 15, -9, 0, -9, -1, -17);
    pen.box(scarlet[1], 5, -18, 6, 4);
  });
  pen.ball([1, -32], copper, 9, 7.5);
  pen.clipped(() => {
    pen.box(china, 4, -36, 7, 11);
    pen.box(china, -9, -28, 20, 3);
  });
}

export function drawTeapot(pen: Pen, middle: Vec, tilt: number): void {
  pen.newPart();
  pen.at(middle, tilt, () => {
    pen.rod([-6, -4], [-11, -3], china, 1.2);
    pen.rod([-11, -3], [-10, 2], china, 1.2);
    pen.rod([-10, 2], [-6, 4], china, 1.2);
    pen.rod([6, 2], [10, 0], china, 2.4, 1.6);
    pen.rod([10, 0], spout, china, 1.6, 1.2);
    pen.ball([0, -8], gold, 1.8);
    pen.ball(origin, china, 8, 6.5);
    pen.clipped(() => {
      pen.box(gold[1], -8, -5, 16, 1);
      pen.star([0, 1], scarlet[1], 5, 3, 1.6);
    });
  });
}

/** Tea that falls from `from` as far as the height `to`. */
export function drawStream(pen: Pen, from: Vec, to: number, sway = 0): void {
  const bend = add(from, [2, 4]);
  pen.noOutline(() => {
    pen.rod(from, bend, tea[1], 1.1);
    pen.rod(bend, [bend[0] + sway, to], tea[1], 1.1, 1.3);
    pen.line(bend, [bend[0] + sway, to - 1], tea[2]);
  });
}

function atWork(pen: Pen, pose: KeeperPose): void {
  const { stir, gesture, turns } = pose;
  const lowered = during(gesture, 0.6, 0.9);
  const pot = lerpVec([27, -41 + tremor(pose)], [23, -30], lowered);
  const tilt = lerp(38, 0, during(gesture, 0.55, 0.75));
  drawCobweb(pen, pose, [10, -32], [21, -35], [15, -15]);
  drawArm(pen, add(shoulder, [3, -1]), add(pot, rotate([0, -9], tilt)), shaded(copper), 15);
  pen.newPart();
  pen.box(timber, 41, -9, 3, 8);
  pen.poly(timber, 36, 0, 42, -3, 49, 0);
  pen.poly(china, 33, -11, 52, -11, 53, -7, 32, -7);
  drawCup(pen, [43, -11], gesture > 0.3);
  pen.newPart();
  body(pen);
  drawTeapot(pen, pot, tilt);
  drawArm(pen, shoulder, add(pot, rotate([-11, 0], tilt)), copper, 11);
  pen.newPart();
  pen.at(add(neck, [0, lowered * 0.8 * wave(turns)]), lerp(8, -6, lowered), () => head(pen, eyesOf(pose)));
  if (gesture > 0.6) {
    drawSteam(pen, [43, -17], turns);
    return;
  }
  const mouth = add(pot, rotate(spout, tilt));
  const end = lerp(-27 + 4 * stir, -17, during(gesture, 0, 0.15));
  drawStream(pen, mouth, end, tremor(pose));
  if (gesture === 0) pen.noOutline(() => pen.ball([mouth[0] + 2, end + 4], tea, 1.4));
}

/** The keeper of the Foundry, caught pouring the tea. */
export const ladle: KeeperFigure = { head, body, neck, shoulder, sleeve: copper, atWork };
