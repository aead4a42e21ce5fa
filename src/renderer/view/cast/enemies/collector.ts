import { type collectorChart, preyOf } from '#game/enemies/collector';
import { echoTones } from '../../art/palette';
import { feetOf } from '../draw-context';
import { bone, cavity, ember, lacquer, shaded, soot } from '../materials';
import { cachedSprite } from '../rig/bake';
import { loop, once } from '../rig/clip';
import { add, type Vec } from '../rig/geometry';
import type { Pen } from '../rig/pen';
import { type EnemyFigure, enemyFigure } from './figure';
import { drawDots } from './lines';
import { drawLens, type Mood, moodTones } from './parts';

interface Pose {
  readonly body: Vec;
  readonly pitch: number;
  /** How far the jaw hangs open, in degrees. */
  readonly jaw: number;
  /** The radius of the belly that swells out of its shell. */
  readonly belly: number;
  readonly tail: number;
  /** The lamp on the end of its stalk. */
  readonly lure: Vec;
  readonly mood: Mood;
}

function drawBelly(pen: Pen, radius: number): void {
  const middle: Vec = [-9, 12 - radius];
  pen.ball(middle, bone, radius + 3, radius);
  pen.clipped(() => {
    pen.ball(middle, cavity, radius, radius - 2.5);
    pen.ball(middle, echoTones, radius - 1, radius - 3.5);
    for (const across of [-6, -1, 4]) pen.box(bone[1], middle[0] + across, -12, 2, 26);
  });
}

function draw(pen: Pen, { body, pitch, jaw, belly, tail, lure, mood }: Pose): void {
  pen.at(body, pitch, () => {
    pen.at([-12, -1], tail, () => {
      pen.poly(shaded(lacquer), 2, -4, -10, -10, -7, 0, -10, 9, 2, 4);
      pen.rod([0, -3], [-10, -10], bone, 1.5, 1);
      pen.rod([0, 3], [-10, 9], bone, 1.5, 1);
    });
    for (const [x, y] of [
      [-10, -7],
      [-5, -11],
    ] as const)
      pen.poly(bone, x - 2, y + 3, x - 5, y - 6, x + 4, y);
    const bend: Vec = [lure[0] - 9, lure[1] - 3];
    pen.rod([1, -11], bend, soot, 1.8, 1.5);
    pen.rod(bend, lure, soot, 1.5);
    pen.ball(add(lure, [0, 2]), moodTones[mood], 3);
    pen.newPart();
    pen.ball([4, 3], cavity, 9, 6 + jaw / 14);
    pen.ball([1, 4], ember[0], 4, 2 + jaw / 16);
    pen.at([-4, 2], -jaw / 3, () => {
      for (const x of [8, 13]) pen.poly(bone, x - 2, -2, x + 2, -2, x, 4);
      pen.newPart();
      pen.poly(lacquer, -10, 2, -10, -6, -5, -12, 3, -15, 11, -13, 16, -8, 18, -1, 4, -1, 1, 8, -5, 8);
      pen.clipped(() => {
        pen.line([-4, -12], [-5, 7], lacquer[0]);
        pen.line([0, -14], [-1, 3], lacquer[0]);
      });
      drawLens(pen, [9, -7], 3.2, mood);
      pen.poly(soot, 3, -13, 15, -10, 15, -8.5, 4, -10.5);
    });
    pen.newPart();
    pen.at([-3, 5], jaw * 0.7, () => {
      for (const [x, tall] of [
        [8, 4],
        [13, 5],
        [18.5, 9],
      ] as const)
        pen.poly(bone, x - 2.4, 1, x + 0.5, -tall, x + 2.2, 1);
      pen.poly(bone, -2, -1, 21, 0, 19, 5, 12, 8, 2, 8, -3, 4);
      pen.clipped(() => pen.poly(lacquer, -4, 3, 22, 3, 19, 9, -4, 9));
      pen.ball([0, 2], soot, 2.6);
    });
    if (belly === 0) return;
    pen.newPart();
    drawBelly(pen, belly);
  });
}

// biome-ignore format: a key reads best on one line.
const figure = enemyFigure<Pose, typeof collectorChart>({
  rest: { body: [0, -13], pitch: 0, jaw: 4, belly: 0, tail: 0, lure: [17, -20], mood: 'calm' },
  draw,
  clips: {
    Drift: loop([26, { tail: -14 }], [26, { body: [0, -15], jaw: 12, tail: 14, lure: [16, -17] }]),
    Hunt: loop([8, { pitch: 5, jaw: 24, tail: -26, lure: [21, -15] }], [8, { body: [1, -14], jaw: 4, tail: 26, lure: [22, -18] }]),
    Gape: once([14, { jaw: 20, mood: 'angry' }], [16, { body: [-4, -17], pitch: -22, jaw: 66, tail: -30, lure: [8, -26] }], [4, { body: [-6, -18], pitch: -26, jaw: 82, tail: 30 }]),
    Gulp: once([6, { body: [3, -16], pitch: -24, jaw: 80, lure: [2, -23], tail: -20, mood: 'angry' }], [3, { jaw: 70, tail: 20 }], [5, { body: [3, -13], jaw: 0, pitch: 4, lure: [20, -16] }]),
    Chew: loop([7, { jaw: 0, pitch: 4, lure: [18, -17] }], [7, { jaw: 22, pitch: -4, tail: 12, lure: [16, -21] }]),
    Glutted: loop([34, { body: [0, -14], pitch: -12, jaw: 26, belly: 10, tail: 35, lure: [25, -13], mood: 'dazed' }], [34, { jaw: 36, belly: 11.5, tail: 48, lure: [25, -10] }]),
    Flinch: once([6, { body: [-3, -14], pitch: -25, jaw: 44, lure: [6, -25], mood: 'dazed' }], [4, { body: [0, -13], pitch: 0, jaw: 10 }]),
    Broken: loop([24, { pitch: 0, jaw: 20, belly: 9, tail: 40, lure: [24, -10], mood: 'dazed' }], [24, { pitch: 4, jaw: 24 }]),
  },
});

/** Fangs that close on the echo it has chosen. */
const fangs = cachedSprite((pen) => {
  for (const x of [-6, 0, 6]) pen.poly(ember, x - 3, -3, x + 3, -3, x, x === 0 ? 2 : 4);
});

/** An anglerfish with a coal scuttle for a jaw. */
export const collector: EnemyFigure = {
  ...figure,
  behind(enemy, context) {
    const prey = enemy.brain.bottom.hasTag('exposed') ? undefined : preyOf(enemy);
    if (!prey || enemy.world.heroes.some((hero) => hero === prey)) return;
    const { painter } = context;
    const [x, y] = feetOf(enemy, context);
    const middle: Vec = [Math.round(prey.x), Math.round(prey.y - prey.height / 2)];
    const gap = 19 + ((enemy.world.clock >> 3) & 1) * 2;
    drawDots(painter, middle, [x, y - enemy.height / 2], ember[1], enemy.world.clock / 3);
    for (const side of [-1, 1]) painter.sprite(fangs(), middle[0], middle[1] - side * gap, { scaleY: side });
  },
};
