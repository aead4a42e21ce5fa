import { drawLimb, type Limb, type Mood, moodTones } from '../../enemies/parts';
import {
  cavity,
  ember,
  gold,
  iron,
  porcelain,
  shaded,
  silver,
  type Tones,
  velvet,
  white,
} from '../../materials';
import { add, origin, rotate, type Vec, wave } from '../../rig/geometry';
import type { Pen } from '../../rig/pen';

export interface ForgemasterPose {
  readonly hip: Vec;
  readonly lean: number;
  /** The mask's downward tilt, in degrees. */
  readonly nod: number;
  /** How far the grate of its mouth has dropped. */
  readonly jaw: number;
  readonly front: Vec;
  readonly back: Vec;
  /** The hammer hand and the other, from the shoulder. */
  readonly hand: Vec;
  readonly fist: Vec;
  readonly hammer: number;
  /** The angles between which the hammer leaves a smear, and how thick that is. */
  readonly arc: Vec;
  readonly smear: number;
  /** The height of the flames on its chimneys, and the phase of their flicker, in cycles. */
  readonly fire: number;
  readonly flicker: number;
  /** Where the furnace door is: on its back or, as a shield, in its fist. `own` leaves that to the phase. */
  readonly door: 'own' | 'back' | 'held';
  /** The shield's forward tilt, in degrees. */
  readonly shield: number;
  readonly mood: Mood;
}

const soot: Tones = [0x231d2e, 0x403a52, 0x6d6784];
const glowing: Tones = [ember[1], gold[1], white];
const leg: Limb = { bone: 11, bend: 1, upper: iron, lower: porcelain, radii: [7, 5.5, 7] };
const arm: Limb = { bone: 16, bend: -1, upper: iron, lower: porcelain, radii: [6, 4.5, 7.5] };
const handleLength = 36;

function drawLeg(pen: Pen, hip: Vec, foot: Vec, plating: Tones): void {
  pen.newPart();
  drawLimb(pen, hip, add(foot, [0, -7]), { ...leg, lower: plating });
  pen.newPart();
  pen.at(foot, 0, () => {
    pen.poly(iron, -9, 0, -8, -5, 5, -6, 12, -4, 14, 0);
    pen.poly(plating, 5, 0, 5, -6, 12, -4, 14, 0);
  });
}

function drawFlame(pen: Pen, [dark, middle, light]: Tones, height: number, turns: number): void {
  if (height < 2) return;
  const sway = 3 * wave(turns);
  pen.noOutline(() => {
    pen.poly(
      dark,
      -4,
      0,
      -6,
      -height * 0.5,
      -3,
      -height * 0.4,
      sway - 2,
      -height,
      2,
      -height * 0.5,
      4 - sway / 2,
      -height * 0.7,
      4,
      0,
    );
    pen.poly(middle, -3, 0, -3.5, -height * 0.3, sway / 2 - 1, -height * 0.75, 3, -height * 0.3, 3, 0);
    pen.poly(light, -2, 0, -0.5, -height * 0.4, 2, 0);
  });
}

function drawChimneys(pen: Pen, { fire, flicker, mood }: ForgemasterPose): void {
  for (const [index, tilt] of [-8, -30].entries()) {
    pen.at([-3 - 7 * index, -34 + 2 * index], tilt, () => {
      const top = -22 + 3 * index;
      pen.at([0, top], -tilt / 2, () => drawFlame(pen, moodTones[mood], fire, flicker + index * 0.4));
      pen.newPart();
      pen.box(iron, -3.5, top, 7, -top);
      pen.box(iron[2], -2.5, top, 1, -top);
      pen.poly(porcelain, -5.5, top - 1, 5.5, top - 1, 4, top + 5, -4, top + 5);
    });
  }
}

/** The furnace on its back: behind a slatted door, or laid open. */
function drawFurnace(pen: Pen, open: boolean, { mood, flicker }: ForgemasterPose): void {
  const [dark, middle, light] =
    mood === 'deadly' ? moodTones.deadly : ([ember[1], gold[1], gold[2]] as const);
  pen.newPart();
  pen.poly(open ? iron : porcelain, -10, -37, -22, -36, -28, -28, -28, -11, -22, -4, -10, -4);
  if (!open) {
    for (const y of [-29, -23, -17, -11]) {
      pen.box(cavity, -26, y - 1, 11, 4);
      pen.box(mood === 'dazed' ? ember[0] : ember[1], -25, y, 9, 2);
    }
    return;
  }
  pen.poly(dark, -13, -34, -22, -33, -28, -27, -28, -12, -22, -7, -13, -7);
  pen.noOutline(() => {
    pen.star([-23, -20], dark, 7, 13, 8, flicker * 103);
    pen.star([-23, -20], middle, 7, 10, 6.5, flicker * -103);
    pen.ball([-23, -20], light, 5, 6.5);
    pen.ball([-23, -20], white, 3, 4);
  });
}

function drawBoiler(pen: Pen, isWhiteHot: boolean): void {
  pen.newPart();
  pen.ball([0, -21], isWhiteHot ? glowing : soot, 21, 22);
  pen.clipped(() => {
    pen.ball([13, -25], isWhiteHot ? [gold[1], gold[2], white] : porcelain, 14, 15);
    pen.box(gold[0], -22, -7, 44, 5);
    pen.box(gold[1], -22, -7, 44, 1);
    for (let x = -14; x < 16; x += 5) pen.dot([x, -4], gold[2]);
  });
  pen.ball([14, -18], cavity, 4.5);
  pen.ball([14, -18], gold, 3.5);
  pen.line([14, -18], [16, -20], ember[0]);
}

function drawApron(pen: Pen): void {
  pen.newPart();
  pen.poly(velvet, 0, -3, 17, -4, 20, 12, 15, 10, 12, 15, 8, 11, 2, 14);
  pen.line([7, -1], [8, 10], velvet[0]);
  pen.line([13, -1], [15, 9], velvet[0]);
}

function drawMask(pen: Pen, { jaw, mood }: ForgemasterPose): void {
  const [dim, glow, core] = moodTones[mood];
  pen.newPart();
  pen.poly(glow, -3, 0, 10, 0, 10, 6 + jaw, -3, 6 + jaw);
  pen.box(core, 3, 2, 7, 2 + jaw);
  // A beard of iron bars, with the fire showing between them.
  pen.at([0, jaw], 0, () => {
    pen.poly(iron, -5, 2, -2, 5, 12, 5, 11, 13, 7, 11, 4, 18, 0, 12, -4, 13);
    for (const x of [1, 4, 7, 10]) pen.line([x, 6], [x - 0.5, x === 4 ? 13 : 9], dim);
  });
  pen.newPart();
  pen.poly(gold, -3, -8, -9, -11, -11, -19, -6, -14, 2, -11);
  pen.poly(porcelain, -7, 3, -8, -6, -3, -11, 6, -11, 11, -7, 13, -3, 12, 3);
  pen.poly(cavity, -1, -6.5, 13, -4, 13, -0.5, 0, -1.5);
  pen.poly(glow, 1, -5, 12, -3, 12, -1.5, 2, -2.5);
  pen.box(core, 7, -3.5, 4, 2);
  pen.ball([-4, -2], gold, 2);
}

/** Drawn with its origin at the fist that holds it. */
function drawShield(pen: Pen): void {
  pen.newPart();
  pen.poly(iron, -10, -22, -3, -31, 8, -31, 14, -22, 14, 28, 3, 36, -10, 28);
  pen.poly(porcelain, -7, -21, -2, -28, 7, -28, 12, -21, 12, 27, 3, 33, -7, 27);
  pen.clipped(() => {
    pen.poly(porcelain[0], -7, -21, -4, -25, -4, 29, -7, 27);
    for (const y of [-13, -7, -1, 5]) pen.box(cavity, -2, y, 11, 3);
    for (const y of [-20, 20]) pen.box(gold, -10, y, 24, 4);
  });
}

function drawHammer(pen: Pen, mood: Mood, isWhiteHot: boolean): void {
  const heat = mood === 'dazed' ? iron : moodTones[mood];
  pen.newPart();
  pen.box(velvet, -11, -2, handleLength + 11, 4);
  pen.box(gold, -13, -3, 4, 6);
  pen.newPart();
  pen.at([handleLength, 0], 0, () => {
    pen.poly(iron, -9, -17, 9, -17, 12, -13, 12, -8, -12, -8, -12, -13);
    pen.box(isWhiteHot ? glowing : soot, -10, -8, 20, 14);
    pen.box(silver[0], -8, -7, 2, 13);
    pen.box(silver, -12, -10, 24, 3);
    pen.star([0, -1], gold, 4, 5, 3.4);
    pen.poly(heat, -12, 6, 12, 6, 12, 12, 10, 15, -10, 15, -12, 12);
    pen.box(heat[2], -9, 12, 18, 2);
    if (mood === 'deadly') for (const x of [-8, 0, 8]) pen.poly(heat, x - 3.5, 14, x + 3.5, 14, x, 23);
  });
}

export function drawForgemaster(pen: Pen, pose: ForgemasterPose, _angle: number, phase: number): void {
  const { hip, lean, nod, front, back, hand, fist, hammer, arc, smear, door, shield, mood } = pose;
  const armoured = door === 'held' || (door === 'own' && phase === 1);
  const shoulder = add(hip, rotate([-3, -31], lean));
  const farShoulder = add(hip, rotate([8, -31], lean));
  const farHand = add(farShoulder, fist);
  const grip = add(shoulder, hand);
  drawLimb(pen, farShoulder, farHand, { ...arm, upper: shaded(iron), lower: shaded(porcelain) });
  pen.ball(farHand, iron, 6.5);
  drawLeg(pen, add(hip, [4, 0]), front, shaded(porcelain));
  pen.at(hip, lean, () => {
    drawChimneys(pen, phase === 2 ? { ...pose, fire: pose.fire * 1.5 } : pose);
    drawBoiler(pen, phase === 2);
  });
  drawLeg(pen, add(hip, [-6, 1]), back, porcelain);
  pen.at(hip, lean / 3, () => drawApron(pen));
  pen.at(hip, lean, () => {
    drawFurnace(pen, armoured, pose);
    pen.at([13, -41], nod - lean, () => drawMask(pen, pose));
  });
  if (armoured) pen.at(add(farHand, [7, 0]), shield, () => drawShield(pen));
  if (smear > 1) {
    const radius = Math.hypot(...add(hand, rotate([handleLength + 12, 0], hammer)));
    pen.noOutline(() => {
      pen.sweep(shoulder, moodTones[mood][0], radius, arc, smear + 5);
      pen.sweep(shoulder, moodTones[mood][1], radius, arc, smear);
      pen.sweep(shoulder, white, radius, arc, smear / 2);
    });
  }
  pen.at(grip, hammer, () => drawHammer(pen, mood, phase === 2));
  pen.newPart();
  drawLimb(pen, shoulder, grip, arm);
  pen.newPart();
  pen.ball(grip, iron, 6);
  pen.newPart();
  pen.at(shoulder, lean, () => {
    pen.ball(origin, phase === 2 ? glowing : porcelain, 10.5, 9);
    pen.clipped(() => pen.box(gold, -11, 4, 22, 3));
    for (const x of [-5, 0, 5]) pen.dot([x, 1], porcelain[0]);
  });
  pen.erase(() => pen.box(white, -120, 0, 240, 40));
}
