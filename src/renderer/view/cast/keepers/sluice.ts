import { lerp } from '../../art/numbers';
import { brass, cavity, gold, iron, scarlet, shaded, silver, type Tones, white } from '../materials';
import { add, lerpVec, origin, polar, rotate, type Vec, wave } from '../rig/geometry';
import type { Pen } from '../rig/pen';
import {
  drawArm,
  drawCobweb,
  drawEye,
  during,
  type Eyes,
  eyesOf,
  type KeeperFigure,
  type KeeperPose,
  tremor,
} from './figure';

const verdigris: Tones = [0x1f5a4c, 0x58b892, 0xc4f4d4];
const oilskin: Tones = [0xa8681a, 0xf2bf3a, 0xfff0a8];
const water: Tones = [0x4fa890, 0xb6f0d8, white];
const hip: Vec = [0, -13];
/** These two are from the hip. */
const toNeck: Vec = [3, -30];
const toShoulder: Vec = [1, -19];
const hub: Vec = [30, -30];

function head(pen: Pen, eyes: Eyes): void {
  pen.ball(origin, verdigris, 8.5, 8);
  pen.ball([-6, 1], brass, 2.2);
  for (const x of [0.5, 5.5]) drawEye(pen, [x, -2], eyes);
  // His moustache is a yard brush.
  pen.newPart();
  pen.poly(silver, -1, 3, 10, 3, 13, 9, -4, 9);
  pen.clipped(() => {
    for (const x of [-1, 2, 5, 8]) pen.line([x + 1, 5], [x + (x - 1) / 3, 9], silver[0]);
  });
  pen.ball([5, 2], scarlet, 2.6, 2.2);
  pen.newPart();
  pen.poly(oilskin, -8, -6, -6, -12, 4, -13, 7, -6);
  pen.poly(oilskin, -15, 0, -9, -7, 7, -7, 12, -8, 10, -4, -7, -4);
}

function drawLeg(pen: Pen, from: Vec, foot: Vec, toe: number, boot: Tones): void {
  pen.newPart();
  pen.rod(from, add(foot, [0, -3]), boot, 4.4, 3.4);
  pen.at(foot, toe, () => pen.poly(boot, -4, -5, 4, -4, 8, -2, 8, 0, -4, 0));
}

/** A boiler with a pressure gauge on its chest. Its origin is the hip. */
function drawTorso(pen: Pen, needle: number): void {
  pen.newPart();
  pen.rod([-11, -12], [-12, -28], brass, 2);
  pen.box(brass, -15, -31, 6, 3);
  pen.newPart();
  pen.ball([0, -11], verdigris, 14, 14);
  pen.clipped(() => {
    pen.box(oilskin, -15, -6, 30, 12);
    pen.box(oilskin, -4, -26, 3, 20);
    pen.box(iron, -15, -7, 30, 3);
    pen.box(gold, 7, -7, 4, 3);
    for (const y of [-19, -15, -11]) pen.dot([-9, y], verdigris[0]);
  });
  pen.ball([8, -13], brass, 4.4);
  pen.ball([8, -13], white, 3);
  pen.line([8, -13], add([8, -13], polar(needle, 3)), scarlet[1]);
}

function body(pen: Pen): void {
  drawLeg(pen, add(hip, [5, 0]), [6, 0], 0, shaded(iron));
  drawLeg(pen, add(hip, [-5, 0]), [-6, 0], 0, iron);
  pen.at(hip, 0, () => drawTorso(pen, -150));
}

function drawValve(pen: Pen, angle: number): void {
  pen.newPart();
  pen.rod([hub[0], -3], [hub[0], -48], brass, 3.4);
  pen.rod([hub[0], -48], [47, -48], brass, 3.4);
  pen.rod([47, -48], [47, -42], brass, 3.4);
  pen.box(iron, 42, -41, 10, 3);
  pen.box(iron, hub[0] - 7, -4, 14, 4);
  pen.poly(silver, 40, -11, 54, -11, 52, 0, 42, 0);
  pen.newPart();
  for (let step = 0; step < 360; step += 20)
    pen.rod(add(hub, polar(step, 12)), add(hub, polar(step + 20, 12)), scarlet[step > 160 ? 1 : 0], 1.8);
  for (let spoke = 0; spoke < 5; spoke++)
    pen.rod(hub, add(hub, polar(angle + 72 * spoke, 15)), scarlet[1], 1.1);
  pen.ball(hub, gold, 3);
  pen.dot(hub, cavity);
}

function drawWater(pen: Pen, { stir, gesture, turns }: KeeperPose): void {
  pen.noOutline(() => {
    if (gesture < 0.25) {
      pen.ball([47, -36 + 2 * stir], water, 1.4 + stir, 2 + 2 * stir);
      return;
    }
    const end = lerp(-36, -12, during(gesture, 0.25, 0.4));
    pen.box(water[1], 45, -38, 5, end + 39);
    for (let y = -38 + turns * 8; y < end - 2; y += 8) pen.box(white, 46, y, 1, 4);
    if (gesture > 0.4)
      for (const side of [-1, 1])
        pen.ball([47 + side * (3 + 6 * turns), -12 - 5 * wave(turns / 2)], water[2], 1.2);
  });
}

function atWork(pen: Pen, pose: KeeperPose): void {
  const { stir, gesture, turns } = pose;
  const upright = during(gesture, 0.45, 0.75);
  const lean = lerp(-20 - 4 * stir - 12 * during(gesture, 0, 0.2) + 2 * tremor(pose), 0, upright);
  const onBody = (point: Vec): Vec => add(hip, rotate(point, lean));
  const shoulder = onBody(toShoulder);
  drawCobweb(pen, pose, [28, -5], [28, -19], [12, -1]);
  drawValve(pen, 3 * tremor(pose) - 700 * during(gesture, 0.15, 0.9));
  drawWater(pen, pose);
  drawArm(pen, add(shoulder, [4, -2]), add(hub, polar(-140, 12)), shaded(verdigris), 12, 3.4);
  drawLeg(pen, add(hip, [5, 0]), lerpVec([24, -9], [6, 0], upright), lerp(-75, 0, upright), shaded(iron));
  drawLeg(pen, add(hip, [-4, 0]), lerpVec([3, 0], [-6, 0], upright), 0, iron);
  pen.at(hip, lean, () => drawTorso(pen, lerp(-90 + 120 * stir + 20 * tremor(pose), -150, upright)));
  pen.newPart();
  pen.at(onBody(toNeck), lean / 2, () => head(pen, eyesOf(pose)));
  const atEase: Vec = [-4, -15 + wave(turns)];
  drawArm(
    pen,
    shoulder,
    lerpVec(add(hub, polar(175, 12)), atEase, upright),
    verdigris,
    lerp(12, 10, upright),
    3.6,
  );
}

/** The keeper of the Cistern, caught heaving at a valve. */
export const sluice: KeeperFigure = {
  head,
  body,
  neck: add(hip, toNeck),
  shoulder: add(hip, toShoulder),
  sleeve: verdigris,
  atWork,
};
