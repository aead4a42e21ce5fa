import type { wispChart } from '#game/enemies/wisp';
import { ember, porcelain, shaded, type Tones } from '../materials';
import { loop, once } from '../rig/clip';
import { origin, type Vec } from '../rig/geometry';
import type { Pen } from '../rig/pen';
import { enemyFigure } from './figure';
import { drawLens, type Mood, moodTones } from './parts';

interface Pose {
  readonly body: Vec;
  readonly pitch: number;
  /** From 0 to 1: how closely it points the way it flies. */
  readonly heading: number;
  /** Where the wings point, and their size. */
  readonly wing: number;
  readonly span: number;
  /** The tip of its flame. */
  readonly tail: Vec;
  readonly sting: number;
  readonly mood: Mood;
}

const flame: Tones = [ember[1], 0xffb878, ember[2]];

function drawWing(pen: Pen, root: Vec, angle: number, span: number, membrane: Tones): void {
  pen.at(root, angle, () => {
    pen.poly(
      membrane,
      0,
      1,
      span,
      1,
      span * 0.72,
      -1.5,
      span * 0.75,
      -5,
      span * 0.48,
      -3.5,
      span * 0.35,
      -7,
      0,
      -2,
    );
    pen.line([0, 1], [span, 1], porcelain[2]);
  });
}

function draw(pen: Pen, { body, pitch, heading, wing, span, tail, sting, mood }: Pose, aim: number): void {
  const [dim, glow, core] = moodTones[mood];
  pen.at(body, pitch + heading * aim, () => {
    pen.noOutline(() => {
      pen.rod([-2, 2], tail, dim, 3.8, 0.6);
      pen.rod([-2, 2], [tail[0] * 0.8, tail[1] * 0.8], glow, 2.8, 0.5);
      pen.rod([-2, 2], [tail[0] * 0.55, tail[1] * 0.55], core, 1.6, 0.5);
    });
    drawWing(pen, [1, -3], wing + 35, span - 1, shaded(flame));
    drawWing(pen, [-2, -2], wing, span, flame);
    pen.newPart();
    pen.poly(porcelain, 2, 0, 5 + sting, 3, 0, 5);
    pen.ball(origin, porcelain, 5.6);
    drawLens(pen, [1.6, 0], 2.2, mood);
  });
}

/** A winged eye that trails a flame. */
// biome-ignore format: a key reads best on one line.
export const wisp = enemyFigure<Pose, typeof wispChart>({
  rest: { body: [0, -7], pitch: 0, heading: 0, wing: -115, span: 13, tail: [-5, 11], sting: 1, mood: 'calm' },
  draw,
  aims: true,
  clips: {
    Drift: loop([10, {}], [16, { body: [0, -9], wing: -200, tail: [-8, 10] }]),
    Stalk: loop([6, { pitch: 20, wing: -125, tail: [-10, 8], sting: 3 }], [8, { body: [0, -8], wing: -205, tail: [-12, 5] }]),
    WindUp: once([8, { wing: -190, mood: 'angry' }], [14, { body: [-3, -10], pitch: -20, wing: -90, span: 17, tail: [-6, 13], sting: 5 }], [4, { body: [-4, -11], pitch: 20, wing: -110, span: 18, sting: 7 }]),
    Swoop: loop([3, { heading: 1, wing: -172, span: 13, tail: [-19, 1], sting: 7, mood: 'angry' }], [3, { wing: -165, tail: [-16, 3] }]),
    Retreat: loop([5, { pitch: -35, wing: -100, span: 12, tail: [-7, 6] }], [6, { body: [0, -8], wing: -210, tail: [-5, 8] }]),
    Flinch: once([6, { body: [-2, -8], pitch: -60, wing: -70, tail: [-4, 6], mood: 'dazed' }], [4, { body: [0, -7], pitch: 10, wing: -170 }]),
    Broken: loop([20, { body: [0, -6], pitch: 50, wing: -260, span: 9, tail: [-3, 5], mood: 'dazed' }], [20, { pitch: 70, wing: -240 }]),
  },
});
