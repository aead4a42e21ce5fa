import { lerp } from '../../art/numbers';
import { brass, cavity, emerald, gold, iron, scarlet, shaded, type Tones } from '../materials';
import { add, lerpVec, origin, polar, type Vec, wave } from '../rig/geometry';
import type { Pen } from '../rig/pen';
import {
  china,
  drawArm,
  drawCobweb,
  drawEye,
  during,
  type Eyes,
  eyesOf,
  type KeeperFigure,
  type KeeperPose,
  timber,
  tremor,
} from './figure';

const lilac: Tones = [0x7a58a8, 0xcdaef2, 0xf8eeff];
const wool: Tones = [0x9a4a1c, 0xf08c3a, 0xffd08a];
const neck: Vec = [0, -29];
const shoulder: Vec = [1, -18];
/** She stands on ledgers, to make room for her arms. */
const perch = -13;
/** Where each spare arm points, in the order that they are put away. */
const spareArms = [165, 15, -165, -15, -135, -45, -108];

function head(pen: Pen, eyes: Eyes): void {
  // Her plaits are the rods of an abacus.
  for (const side of [-1, 1]) {
    const bead = (along: number): Vec => add([side * 4, -5], polar(-90 + side * 38, along));
    pen.line(bead(0), bead(13), brass[2]);
    [scarlet, gold, emerald].forEach((paint, index) => {
      pen.ball(bead(5 + 3.4 * index), paint, 1.9);
    });
  }
  pen.newPart();
  pen.ball(origin, lilac, 10, 8.5);
  pen.clipped(() => pen.poly(iron, -11, 2, -11, -10, 11, -10, 10, -5, 3, -6, -1, -4, -5, -5, -7, 2));
  for (const x of [-1.5, 5.5]) {
    pen.ball([x, 0], iron[0], 3.9);
    pen.ball([x, 0], eyes === 'glad' ? lilac[2] : china[2], 2.9);
    drawEye(pen, [x, 0], eyes);
  }
  pen.stamp([2, 6], { v: cavity }, eyes === 'glad' ? 'v...v .vvv.' : '.v.v. v.v.v');
}

function body(pen: Pen): void {
  for (const side of [1, -1]) {
    pen.rod([side * 2, -8], [side * 3, -2], iron, 1.3);
    pen.ball([side * 3 + 1, -1.5], scarlet, 3, 1.8);
  }
  pen.newPart();
  pen.poly(wool, -5, -22, 5, -22, 9, -7, -9, -7);
  pen.clipped(() => {
    for (const y of [-17, -12]) pen.box(china[1], -10, y, 20, 2);
  });
}

function drawFingers(pen: Pen, hand: Vec, angle: number, fingers: number): void {
  for (let finger = 0; finger < fingers; finger++)
    pen.line(hand, add(hand, polar(angle + (finger - (fingers - 1) / 2) * 34, 6.5)), china[2]);
}

function atWork(pen: Pen, pose: KeeperPose): void {
  const { gesture, turns } = pose;
  const joy = during(gesture, 0.75, 0.9);
  drawCobweb(pen, pose, [-10, -2], [-10, -24], [-24, -1]);
  [scarlet, timber, emerald].forEach((cover, index) => {
    pen.newPart();
    const [left, top] = [-12 + 2 * (index % 2), -4.4 * (index + 1)];
    pen.box(shaded(cover), left, top, 23, 4.4);
    pen.box(china[1], left + 3, top + 1, 20, 2);
  });
  pen.at([0, perch - 3 * joy * Math.abs(wave(turns))], 0, () => {
    spareArms.forEach((angle, index) => {
      const out = 1 - during(gesture, 0.08 * index, 0.08 * index + 0.14);
      if (out < 0.3) return;
      const aim = angle + 5 * tremor(pose) * (index % 2 ? 1 : -1);
      const hand = add(shoulder, polar(aim, (angle < -90 && angle > -120 ? 35 : 25) * out));
      drawArm(pen, shoulder, hand, brass, 13.5 * out, 1.4);
      drawFingers(pen, hand, aim, 5);
    });
    pen.newPart();
    body(pen);
    pen.newPart();
    pen.at(neck, lerp(-6 + 3 * tremor(pose), 0, joy), () => head(pen, eyesOf(pose)));
    const hand = lerpVec([13, -14], [17, -33], joy);
    drawArm(pen, shoulder, hand, wool, lerp(7, 11, joy), 1.8);
    pen.rod(hand, add(hand, polar(lerp(-20, -90, joy), 6)), china, 1);
    if (joy === 1) pen.noOutline(() => pen.star(add(hand, [0, -12]), gold[2], 4, 3 + wave(turns), 1));
  });
}

/** The keeper of the Overflow, caught counting on too many fingers. */
export const tally: KeeperFigure = { head, body, neck, shoulder, sleeve: wool, atWork };
