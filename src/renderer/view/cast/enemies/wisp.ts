import type { wispChart } from '#game/enemies/wisp';
import type { Colour } from '../../art/pixels';
import { bone, lacquer, shaded, type Tones } from '../materials';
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

/** A wing's edge from its tip back to its root, in spans. The points are the ends of its ribs. */
const wingEdge: readonly Vec[] = [
  [1, 0.1],
  [0.74, -0.14],
  [0.78, -0.44],
  [0.5, -0.32],
  [0.38, -0.6],
  [0, -0.2],
];

function drawWing(pen: Pen, root: Vec, angle: number, span: number, membrane: Tones, rib: Colour): void {
  pen.at(root, angle, () => {
    pen.shape(membrane, [[0, 1], ...wingEdge.map(([x, y]): Vec => [x * span, y * span])]);
    for (const [x, y] of [
      [0.78, -0.44],
      [0.38, -0.6],
    ] as const)
      pen.line([1, 0], [x * span, y * span], rib);
    pen.rod([0, 1], [span, span * 0.1], rib, 1.3, 0.7);
  });
}

function draw(pen: Pen, { body, pitch, heading, wing, span, tail, sting, mood }: Pose, aim: number): void {
  const [dim, glow, core] = moodTones[mood];
  const flame = (share: number): Vec => [tail[0] * share, tail[1] * share];
  pen.at(body, pitch + heading * aim, () => {
    pen.noOutline(() => {
      pen.rod([-2, 2], flame(1.35), dim, 5, 0.6);
      pen.rod([-2, 2], flame(1.1), glow, 3.8, 0.5);
      pen.rod([-2, 2], flame(0.8), core, 2.2, 0.5);
    });
    drawWing(pen, [2, -4], wing * 0.5 + 5, span * 1.2, shaded(lacquer), bone[0]);
    pen.newPart();
    drawWing(pen, [-3, -3], wing, span * 1.4, lacquer, bone[1]);
    pen.newPart();
    pen.poly(bone, 3, 0, 8 + sting, 5, 0, 7);
    pen.ball(origin, lacquer, 7.2);
    pen.clipped(() => pen.ball([2.2, 0.5], bone, 5.4));
    drawLens(pen, [2.6, 0.5], 2.8, mood);
  });
}

/** A bat-winged eye that trails a flame. */
// biome-ignore format: a key reads best on one line.
export const wisp = enemyFigure<Pose, typeof wispChart>({
  rest: { body: [0, -7], pitch: 0, heading: 0, wing: -115, span: 13, tail: [-5, 11], sting: 1, mood: 'calm' },
  draw,
  aims: true,
  clips: {
    Drift: loop([10, {}], [16, { body: [0, -9], wing: -165, tail: [-8, 10] }]),
    Stalk: loop([6, { pitch: 20, wing: -125, tail: [-10, 8], sting: 3 }], [8, { body: [0, -8], wing: -175, tail: [-12, 5] }]),
    WindUp: once([8, { wing: -190, mood: 'angry' }], [14, { body: [-3, -10], pitch: -20, wing: -90, span: 17, tail: [-6, 13], sting: 5 }], [4, { body: [-4, -11], pitch: 20, wing: -110, span: 18, sting: 7 }]),
    Swoop: loop([3, { heading: 1, wing: -172, span: 13, tail: [-19, 1], sting: 7, mood: 'angry' }], [3, { wing: -165, tail: [-16, 3] }]),
    Retreat: loop([5, { pitch: -35, wing: -100, span: 12, tail: [-7, 6] }], [6, { body: [0, -8], wing: -175, tail: [-5, 8] }]),
    Flinch: once([6, { body: [-2, -8], pitch: -60, wing: -70, tail: [-4, 6], mood: 'dazed' }], [4, { body: [0, -7], pitch: 10, wing: -170 }]),
    Broken: loop([20, { body: [0, -6], pitch: 50, wing: -215, span: 11, tail: [-3, 5], mood: 'dazed' }], [20, { pitch: 60, wing: -235 }]),
  },
});
