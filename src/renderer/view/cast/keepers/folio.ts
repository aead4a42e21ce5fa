import { lerp } from '../../art/numbers';
import { cavity, emerald, gold, scarlet, shaded, silver, type Tones } from '../materials';
import { add, lerpVec, origin, type Vec, wave } from '../rig/geometry';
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

const serge: Tones = [0x2c2845, 0x5a5488, 0x9d97c9];
const vellum: Tones = [0xb09a72, 0xefdfb4, 0xfffbe6];
const neck: Vec = [4, -57];
const shoulder: Vec = [0, -43];
const deskTop = -28;

function head(pen: Pen, eyes: Eyes): void {
  pen.poly(china, -4, 1, -14, -12, -10, -12, -3, -3);
  pen.newPart();
  pen.ball(origin, vellum, 6.5, 8.5);
  // The nose is a pen nib.
  pen.poly(gold, 4, 0, 9, 0, 16, 4, 8, 5, 4, 4);
  pen.line([8, 2], [14, 3], gold[0]);
  pen.ball([2.5, -1], gold[0], 3.6);
  pen.ball([2.5, -1], vellum[2], 2.6);
  drawEye(pen, [2.5, -1], eyes);
  pen.line([0, 2], [-2, 8], gold[0]);
  pen.line([1, 6], [3, 6], cavity);
  pen.newPart();
  pen.box(emerald[0], -7, -7, 13, 2);
  pen.poly(emerald, 1, -8, 6, -8, 14, -4, 13, -3, 2, -5);
}

function body(pen: Pen): void {
  for (const [x, cloth] of [
    [3, shaded(serge)],
    [-3, serge],
  ] as const) {
    pen.rod([x / 2, -26], [x, -3], cloth, 2.2, 1.4);
    pen.poly(china, x - 2, -5, x + 2, -5, x + 3, -2, x - 2, -2);
    pen.poly(cloth, x - 2, -2, x + 4, -3, x + 9, 0, x - 2, 0);
    pen.newPart();
  }
  pen.rod([1, -45], [3, -52], silver, 1.4);
  pen.poly(serge, -6, -46, 5, -46, 7, -38, 4, -25, -3, -25, -9, -11, -13, -13, -7, -30);
  pen.clipped(() => {
    pen.poly(scarlet[0], 2, -44, 8, -44, 8, -25, 2, -25);
    for (const y of [-37, -33, -29]) pen.dot([3, y], gold[1]);
  });
  pen.poly(china, -2, -50, 2, -47, 7, -50, 6, -44, 4, -39, 1, -44);
}

function drawDesk(pen: Pen, isStamped: boolean): void {
  pen.newPart();
  pen.box(timber, 22, deskTop + 3, 4, 24);
  pen.poly(timber, 16, 0, 24, -5, 32, 0);
  pen.box(timber, 12, deskTop, 25, 4);
  pen.box(china[2], 14, deskTop - 2, 19, 2);
  pen.box(china[1], 18, deskTop, 11, 11);
  for (const y of [2, 4, 6, 8]) pen.line([20, deskTop + y], [26 - (y % 3), deskTop + y], china[0]);
  if (isStamped) pen.stamp([24, deskTop + 5], { r: scarlet[1] }, '.....rr ....rr. rr.rr.. .rrr... ..r....');
  // The requests that are waiting behind this one.
  pen.newPart();
  for (let sheaf = 0; sheaf < 13; sheaf++)
    pen.box(sheaf % 4 === 2 ? vellum : china, 39 + 2 * wave(sheaf / 7), -3 - 3 * sheaf, 12, 3);
}

function drawStamp(pen: Pen, grip: Vec, tilt: number): void {
  pen.newPart();
  pen.at(grip, tilt, () => {
    pen.ball([0, -4], timber, 3.4);
    pen.rod([0, -3], [0, 5], timber, 1.6);
    pen.box(gold, -7, 4, 14, 4);
    pen.box(scarlet[1], -6, 8, 12, 2);
  });
}

function atWork(pen: Pen, pose: KeeperPose): void {
  const { stir, gesture, turns } = pose;
  const fallen = during(gesture, 0.3, 0.4);
  const lifted = during(gesture, 0.65, 0.9);
  const raised: Vec = [-8 - 2 * stir - 6 * during(gesture, 0, 0.25) + tremor(pose), -76];
  const grip = lerpVec(lerpVec(raised, [23, deskTop - 12], fallen), [27, -46 + wave(turns)], lifted);
  const bow = fallen * (1 - lifted);
  drawCobweb(pen, pose, [22, deskTop + 4], [22, -8], [5, -22]);
  drawArm(pen, add(shoulder, [3, 0]), [14, deskTop - 3], shaded(serge), 10, 2);
  drawDesk(pen, gesture >= 0.4);
  pen.newPart();
  body(pen);
  pen.newPart();
  pen.at(add(neck, [2 * bow, 3 * bow]), lerp(10, -10, lifted), () => head(pen, eyesOf(pose)));
  drawStamp(pen, grip, lerp(-65, 0, fallen));
  drawArm(pen, add(shoulder, [-3, 0]), grip, serge, lerp(17, 16, fallen), 2);
  const flight = during(gesture, 0.38, 1);
  if (flight === 0 || flight === 1) return;
  for (const sheet of [0, 1, 2, 3]) {
    pen.newPart();
    const place: Vec = [
      40 + (sheet * 9 - 8) * flight,
      -42 - (14 + 5 * sheet) * wave(flight / 2) + 38 * flight,
    ];
    pen.at(place, 300 * flight + 50 * sheet, () => pen.box(china, -4, -2, 8, 4));
  }
}

/** The keeper of the Archive, caught with a stamp raised. */
export const folio: KeeperFigure = { head, body, neck, shoulder, sleeve: serge, atWork };
