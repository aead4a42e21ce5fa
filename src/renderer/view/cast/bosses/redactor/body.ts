import { drawLimb, type Limb, type Mood, moodTones } from '../../enemies/parts';
import { brass, cavity, gold, lacquer, shaded, silver, type Tones, white } from '../../materials';
import { add, origin, polar, rotate, type Vec, wave } from '../../rig/geometry';
import type { Pen } from '../../rig/pen';
import { ink, mahogany, paper } from './tones';

export interface RedactorPose {
  /** How far the bottle has sunk on the spring that joins it to its stamp. */
  readonly squash: number;
  readonly lean: number;
  /** The face's downward tilt, in degrees. */
  readonly nod: number;
  /** How far its mouth is open. */
  readonly jaw: number;
  /** How far its cap, which is the lid of its inkwell, is swung back, in degrees. */
  readonly lid: number;
  /** The quill hand and the ruler hand, from their shoulders, and where each tool points. */
  readonly hand: Vec;
  readonly quill: number;
  readonly fist: Vec;
  readonly ruler: number;
  /** From 0, folded, to 1: how far the pages on its back are fanned, and the phase of their flutter, in cycles. */
  readonly fan: number;
  readonly flutter: number;
  /** From 0 to 1: how far its press is unfolded, in the phase that has one. */
  readonly press: number;
  /** The angles between which the quill leaves a stroke of ink, and how thick that is. */
  readonly arc: Vec;
  readonly smear: number;
  readonly mood: Mood;
}

const arm: Limb = { bone: 17, bend: -1, upper: brass, lower: gold, radii: [3.4, 2.4, 3] };
const glass: Tones = [0x4f6b52, 0x9cc094, 0xeaf7d8];
const stampHalf = 28;
const pressHalf = 72;
/** How far above its base the ink stands in the bottle, in each phase. */
const inkLevels = [34, 22, 9];

/** A page, from its bound edge outward, blacked out but for its margin and a few words. */
function drawPage(pen: Pen, length: number, variant: number): void {
  pen.newPart();
  pen.poly(ink, 0, -4, length * 0.45, -10, length, -11, length - 2, 0, length, 10, length * 0.45, 9, 0, 4);
  pen.clipped(() => {
    pen.box(paper, length - 5, -12, 6, 24);
    for (let line = 0; line < 3; line++) {
      const [x, mix] = [length - 11 - 6 * line, (variant + 2 * line) % 3];
      pen.box(paper[0], x, 4 * mix - 7, 1.3, 4 + 2 * (variant % 2));
    }
  });
}

function drawPages(pen: Pen, { fan, flutter }: RedactorPose): void {
  for (const rank of [0, 1, 2, 3]) {
    for (const side of [-1, 1]) {
      const sway = 4 * wave(flutter - rank / 5 + side / 7);
      const fromDown = 22 + rank * (12 + 22 * fan) + 26 * fan + sway;
      pen.at([side * 10, -24], 90 - side * fromDown, () =>
        drawPage(pen, 36 + 5 * rank + 12 * fan, rank + side + 1),
      );
    }
  }
}

/** The rubber stamp that it stands on. As a press, it has a leaf to each side. */
function drawStamp(pen: Pen, half: number, mood: Mood): void {
  const rubber = mood === 'deadly' ? moodTones.deadly : lacquer;
  pen.newPart();
  if (half > stampHalf) {
    for (const side of [-1, 1]) pen.rod([side * 20, -16], [side * (half - 8), -9], brass, 2.2);
    pen.box(gold, -half, -10, 2 * half, 6);
    pen.clipped(() => {
      for (let x = 4 - half; x < half; x += 8) pen.dot([x, -7], brass[0]);
    });
  }
  pen.newPart();
  pen.box(rubber, 2 - half, -4, 2 * half - 4, 4);
  for (let x = 6 - half; x < half - 5; x += 7) pen.box(ink[0], x, -2, 2, 2);
  pen.newPart();
  pen.poly(mahogany, -28, -4, -28, -12, -22, -17, 22, -17, 28, -12, 28, -4);
  pen.clipped(() => pen.box(gold, -28, -7, 56, 3));
  pen.box(paper, -11, -15, 22, 7);
  pen.box(ink[0], -8, -13, 16, 3);
}

/** An ink bottle, with its origin at the middle of its base. The ink falls as the fight goes on. */
function drawBottle(pen: Pen, level: number, flutter: number): void {
  pen.newPart();
  pen.poly(glass, -21, 0, -26, -6, -26, -26, -17, -36, 17, -36, 26, -26, 26, -6, 21, 0);
  pen.clipped(() => {
    const slop = 2 * wave(flutter);
    pen.poly(ink, -20, -2, -24, -7, -24, slop - level + 4, 0, -level, 24, 4 - slop - level, 24, -7, 20, -2);
    pen.box(white, -21, -26, 2, 15);
    pen.box(white, -21, -9, 2, 2);
  });
  pen.newPart();
  pen.poly(gold, -23, 0, -25, -4, 25, -4, 23, 0);
  pen.newPart();
  pen.box(paper, -7, -22, 23, 15);
  pen.clipped(() => {
    for (const [y, from, width] of [
      [-20, -5, 12],
      [-16, -1, 15],
      [-12, -5, 8],
    ] as const)
      pen.box(ink[0], from, y, width, 3);
  });
  pen.star([14, -8], lacquer, 9, 5.5, 4.2);
  pen.ball([14, -8], lacquer[0], 2);
}

function drawRuff(pen: Pen): void {
  pen.newPart();
  for (const x of [-21, 21, -15, 15, -8, 8, 0]) {
    pen.newPart();
    pen.ball([x, 1 - Math.abs(x) / 6], paper, 5, 4.5);
    pen.dot([x, 2 - Math.abs(x) / 6], paper[0]);
  }
}

/** A judge's wig of rolled paper, to one side of the face. */
function drawCurls(pen: Pen, x: number): void {
  for (const y of [3, -4, -11, -17]) {
    pen.newPart();
    pen.ball([x + (Math.sign(x) * y) / 6, y], paper, 4.6);
    pen.ball([x + (Math.sign(x) * y) / 6, y], mahogany[0], 1.3);
  }
}

/** With its origin at the chin. A black bar hides its eyes, which burn through it. */
function drawHead(pen: Pen, { jaw, lid, mood }: RedactorPose): void {
  const [, glow, core] = moodTones[mood];
  drawCurls(pen, 15);
  pen.newPart();
  pen.poly(paper, -12, -22, 15, -22, 15, -6, 10, 2 + jaw, -3, 2 + jaw, -12, -6);
  pen.box(cavity, -1, -4, 11, 1.5 + jaw);
  for (let x = 0; x < 10 && jaw > 2; x += 3) pen.box(gold[1], x, -4, 2, 2);
  pen.newPart();
  pen.poly(gold, 7, -11, 12, -11, 23, -3, 9, -6);
  drawCurls(pen, -14);
  pen.newPart();
  pen.box(ink[0], -13, -18, 35, 8);
  for (const x of [0, 11]) {
    const slant = mood === 'dazed' ? 0 : x === 0 ? 1.5 : -1.5;
    pen.poly(
      mood === 'dazed' ? silver[1] : glow,
      x - 1,
      -15.5 - slant,
      x + 7,
      -15.5 + slant,
      x + 7,
      -12,
      x - 1,
      -12,
    );
    pen.box(core, x + 3, -14, 2, 2);
  }
  pen.newPart();
  pen.poly(gold, -15, -21, -17, -27, 19, -27, 17, -21);
  if (lid > 10) pen.ball([1, -27], ink, 16, 3);
  pen.newPart();
  pen.at([-17, -27], -lid, () => {
    pen.box(ink, 3, -4, 30, 4);
    pen.poly(ink, -8, -4, -5, -8, 41, -8, 44, -4);
    pen.box(gold[1], -7, -5, 50, 1);
    pen.ball([18, -9], gold, 2.5);
    pen.at([40, -4], lid, () => {
      pen.line(origin, [0, 5], gold[1]);
      pen.poly(lacquer, 0, 4, 2.5, 12, -2.5, 12);
    });
  });
}

/** Drawn from the hand, with its nib to the right. */
function drawQuill(pen: Pen, mood: Mood): void {
  pen.newPart();
  pen.poly(paper, 4, 0, -10, -7, -30, -11, -46, -6, -54, 2, -40, 7, -34, 4, -28, 9, -20, 5, -14, 7);
  pen.clipped(() => {
    pen.poly(ink, -40, -14, -58, -4, -56, 8, -36, 9);
    for (const x of [-12, -19, -26, -33]) pen.line([x, 0], [x - 5, -8], paper[0]);
  });
  pen.rod([-44, 0], [14, 0], brass, 0.8, 2.2);
  pen.newPart();
  pen.poly(gold, 12, -3, 22, -6, 40, 0, 22, 6, 12, 3);
  pen.clipped(() => pen.box(mood === 'angry' ? moodTones.angry : ink, 30, -5, 12, 10));
  pen.line([22, 0], [34, 0], ink[0]);
  pen.ball([22, 0], ink[0], 1.6);
}

function drawRuler(pen: Pen): void {
  pen.newPart();
  pen.box(gold, -12, -4, 52, 8);
  for (let x = -9; x < 40; x += 3) pen.line([x, -3], [x, x % 12 === 0 ? 1 : -2], brass[0]);
}

function drawArm(pen: Pen, shoulder: Vec, grip: Vec, limb: Limb): void {
  pen.newPart();
  drawLimb(pen, shoulder, grip, limb);
  pen.newPart();
  pen.ball(grip, paper, 4.2);
  pen.star(shoulder, gold, 8, 7, 5.2);
  pen.ball(shoulder, ink, 2.5);
}

export function drawRedactor(pen: Pen, pose: RedactorPose, _angle: number, phase: number): void {
  const { squash, lean, nod, hand, quill, fist, ruler, press, arc, smear, flutter, mood } = pose;
  const base: Vec = [0, squash - 21];
  const onBottle = (place: Vec): Vec => add(base, rotate(place, lean));
  const [near, far] = [onBottle([24, -27]), onBottle([-24, -27])];
  pen.at(base, lean, () => drawPages(pen, pose));
  pen.newPart();
  for (const y of [0, 3, 6]) pen.rod([-9, base[1] + y], [9, base[1] + y + 1], brass, 1.6);
  drawStamp(pen, stampHalf + (phase === 1 ? press * (pressHalf - stampHalf) : 0), mood);
  pen.at(base, lean, () => {
    drawBottle(pen, inkLevels[phase] ?? 4, flutter);
    pen.at([0, -35], 0, () => drawRuff(pen));
    pen.at([1, -37], nod, () => drawHead(pen, pose));
  });
  pen.at(add(far, fist), ruler, () => drawRuler(pen));
  drawArm(pen, far, add(far, fist), { ...arm, bend: 1, lower: shaded(gold) });
  if (smear > 1) {
    pen.noOutline(() => {
      pen.sweep(add(near, [0, 8]), moodTones.angry[0], 66, arc, smear + 6);
      pen.sweep(add(near, [0, 8]), ink[0], 64, arc, smear);
      for (const share of [0.3, 0.6, 0.8])
        pen.ball(add(near, polar(arc[0] + share * (arc[1] - arc[0]), 72 + 4 * share)), ink[0], 3 * share);
    });
  }
  pen.at(add(near, hand), quill, () => drawQuill(pen, mood));
  drawArm(pen, near, add(near, hand), arm);
}
