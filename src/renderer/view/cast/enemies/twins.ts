import type { Enemy } from '#game/enemies/enemy';
import { isDown, type Twin, type twinsChart } from '#game/enemies/twins';
import { type DrawContext, feetOf } from '../draw-context';
import { bone, cavity, ember, lacquer, magenta, shaded, silver, soot, type Tones, white } from '../materials';
import { loop, once } from '../rig/clip';
import { add, lerpVec, type Vec, wave } from '../rig/geometry';
import type { Pen } from '../rig/pen';
import { type ByState, type EnemyFigure, enemyFigure, progressOf } from './figure';
import { drawBeam, drawDots } from './lines';
import { drawLens, type Mood, moodTones } from './parts';

interface Pose {
  readonly body: Vec;
  readonly lean: number;
  /** Where its mask is, and how far it has tipped. */
  readonly mask: Vec;
  readonly tip: number;
  readonly hand: Vec;
  /** The radius of the bolt in its hand. */
  readonly bolt: number;
  /** How far the hem of its robe has swung. */
  readonly hem: number;
  readonly mood: Mood;
}

/** One wears the sun and the other the moon. */
function drawMask(pen: Pen, isMoon: boolean, mood: Mood): void {
  if (isMoon)
    pen.poly(lacquer, 13, -14, 4, -16, -4, -13, -9, -6, -10, 2, -6, 9, 2, 12, 13, 9, 3, 6, 0, -2, 3, -10);
  else pen.star([2, 0], lacquer, 10, 14, 8.5);
  pen.newPart();
  pen.ball([2, 0], bone, 7, 7.5);
  pen.poly(bone, 7, -2, 11, 2, 7, 3);
  pen.line([3, 5], [6, 5], cavity);
  pen.dot([2, isMoon ? 6 : 4], cavity);
  drawLens(pen, [3.5, -1.5], 2.6, mood);
}

function draw(
  pen: Pen,
  { body, lean, mask, tip, hand, bolt, hem, mood }: Pose,
  _angle: number,
  isMoon: number,
): void {
  pen.at(body, lean, () => {
    pen.poly(shaded(lacquer), -4, 4, 7, 4, 6 + hem, 16, hem, 12, -5 + hem, 17);
    pen.newPart();
    pen.poly(lacquer, -6, -5, 6, -5, 10 + hem / 2, 12, 5 + hem, 9, 2 + hem, 16, -2 + hem, 10, -8 + hem, 14);
    pen.clipped(() => pen.poly(bone, -6, -6, 8, -6, 2, 4));
    pen.newPart();
    // The mirror on its back turns blows aside, and holds the line to its twin.
    pen.poly(silver, -8, -19, -14, -13, -17, -1, -14, 11, -8, 16, -9, -1);
    pen.rod([-8, -19], [-9, -1], soot, 1.5, 2);
    pen.rod([-9, -1], [-8, 16], soot, 2, 1.5);
    pen.ball([-15, 0], moodTones[mood], 2.8);
    pen.newPart();
    pen.at(mask, tip, () => drawMask(pen, isMoon === 1, mood));
    pen.newPart();
    pen.rod([0, 2], hand, lacquer, 2.4, 2.8);
    pen.ball(add(hand, [2, 0]), bone, 2.3);
    if (bolt === 0) return;
    pen.noOutline(() => {
      pen.ball(add(hand, [6, -1]), ember[1], bolt);
      pen.ball(add(hand, [6, -1]), white, bolt / 2);
    });
  });
}

// biome-ignore format: a key reads best on one line.
const figure: EnemyFigure = enemyFigure<Pose, typeof twinsChart>({
  rest: { body: [0, -16], lean: 0, mask: [1, -11], tip: 0, hand: [7, 4], bolt: 0, hem: 0, mood: 'calm' },
  draw,
  clips: {
    Watch: loop([36, { hem: -2 }], [36, { body: [0, -18], hem: 2, tip: -5, hand: [7, 5] }]),
    Aim: once([12, { mood: 'angry' }], [24, { lean: -8, hand: [9, -1], bolt: 2, hem: 3 }], [6, { body: [-2, -17], lean: -12, hand: [6, -1], bolt: 5 }]),
    Throw: once([4, { body: [2, -16], lean: 12, hand: [13, -1], hem: -4, mood: 'angry' }], [6, { lean: 8, hand: [11, 2] }]),
    Charge: once([10, { mood: 'deadly' }], [16, { lean: 6, mask: [3, -8], tip: 25, hand: [6, -2], hem: 3 }], [4, { body: [1, -16], mask: [4, -7], tip: 32 }]),
    Arc: loop([3, { lean: -6, mask: [1, -13], tip: -30, hand: [11, -5], hem: 5, mood: 'deadly' }], [3, { body: [1, -17], hem: 2 }]),
    Rest: once([30, { tip: 14, hand: [5, 7], hem: -2 }], [30, { body: [0, -18], hem: 2 }], [10, { body: [0, -16], tip: 0, hand: [7, 4], hem: 0 }]),
    Down: once([2, { lean: -14, mask: [3, -14], tip: -40, mood: 'dazed' }], [20, { body: [0, -14], lean: 14, mask: [13, 3], tip: 75, hand: [3, 9] }], [3, { tip: 85 }], [2, { body: [0, -16], lean: 0, mask: [2, -10], tip: 10 }]),
    Flinch: once([6, { lean: -14, mask: [3, -14], tip: -40, mood: 'dazed' }], [4, { lean: 0, mask: [1, -11], tip: 0 }]),
    Broken: loop([26, { lean: 12, mask: [5, -7], tip: 45, hand: [3, 9], mood: 'dazed' }], [26, { lean: 16, tip: 55 }]),
  },
});

const mending: Tones = [bone[0], bone[1], white];
const arcing: ByState<typeof twinsChart, 'soon' | 'now'> = { Charge: 'soon', Arc: 'now' };

function socketOf(enemy: Enemy, context: DrawContext): Vec {
  return add(feetOf(enemy, context), [-15 * enemy.facing, -enemy.height / 2]);
}

function drawLink(enemy: Twin, context: DrawContext): void {
  const { partner } = enemy;
  if (!partner) return;
  const { painter, world } = context;
  const [own, other] = [socketOf(enemy, context), socketOf(partner, context)];
  const arc = enemy.brain.top.lookUp(arcing);
  const zigzag = (along: number): number =>
    wave(along / 47 + world.clock / 5) * wave(along / 29 - world.clock / 7);
  if (isDown(enemy)) {
    // The mending runs along the link, and shows how long there is left to fell the other.
    drawBeam(painter, other, lerpVec(other, own, progressOf(enemy)), mending, 5);
  } else if (arc === 'now') drawBeam(painter, own, other, magenta, 5, (along) => 6 * zigzag(along));
  else if (arc === 'soon')
    drawBeam(painter, own, other, magenta, 3, (along) => 2 * progressOf(enemy) * zigzag(along));
}

/** Two masked dancers, back to back, with a mirror each. */
export const twins: EnemyFigure = {
  ...figure,
  spriteOf: ({ brain, facing }, ticks = brain.ticks) =>
    figure.sprite(brain.top.name, ticks, brain.duration, 0, facing > 0 ? 1 : 0),
  behind(enemy: Twin, context) {
    const { partner } = enemy;
    if (!partner) return;
    const [own, other] = [socketOf(enemy, context), socketOf(partner, context)];
    drawDots(context.painter, own, lerpVec(own, other, 0.5), bone[1], context.world.clock / 6);
  },
  inFront: drawLink,
};
