import { type Kettle, type kettleChart, steam } from '#game/enemies/kettle';
import { bone, cavity, ember, lacquer, soot, type Tones, white } from '../materials';
import { loop, once } from '../rig/clip';
import { add, type Vec } from '../rig/geometry';
import type { Pen } from '../rig/pen';
import { type EnemyFigure, enemyFigure } from './figure';
import { drawLens, type Mood } from './parts';

interface Pose {
  readonly body: Vec;
  readonly lean: number;
  /** How far the pot has swollen. */
  readonly swell: number;
  readonly near: Vec;
  readonly far: Vec;
  /** The mouth of the spout. */
  readonly spout: Vec;
  /** From 0 to 1: how far the steam reaches. */
  readonly jet: number;
  /** The height of the flame in the pot. */
  readonly flame: number;
  readonly mood: Mood;
}

/** How far the lid stands open, in degrees: shut, lifting and open. */
const lidAngles = [0, -22, -112] as const;
const vapour: Tones = [0xe9c9c0, 0xfff1e8, white];

function drawFoot(pen: Pen, hip: Vec, [x, y]: Vec): void {
  pen.rod(hip, [x, y - 2], soot, 2.6, 2);
  pen.poly(bone, x - 3, y - 3, x + 2, y - 4, x + 5, y, x - 3, y);
}

function drawLid(pen: Pen): void {
  pen.ball([9, -8], bone, 2.6);
  pen.poly(bone, -1, 0, 1, -4, 9, -7, 17, -4, 19, 0);
  pen.clipped(() => pen.box(lacquer, -1, -2, 21, 2));
}

function draw(
  pen: Pen,
  { body, lean, swell, near, far, spout, jet, flame, mood }: Pose,
  _angle: number,
  lid: number,
): void {
  drawFoot(pen, add(body, [5, 7]), far);
  drawFoot(pen, add(body, [-5, 7]), near);
  pen.newPart();
  pen.at(body, lean, () => {
    pen.ball([-15, -1], bone, 7, 7.5);
    pen.erase(() => pen.ball([-15, -1], white, 4, 4.5));
    pen.rod([9, 4], [16, 2], bone, 4.2, 3);
    pen.rod([16, 2], spout, bone, 3, 2);
    pen.poly(bone, spout[0] - 2, spout[1] - 3, spout[0] + 6, spout[1] - 3, spout[0] + 1, spout[1] + 3);
    if (lid > 0) {
      const height = lid === 1 ? 3 : flame;
      pen.noOutline(() => {
        pen.poly(
          ember[1],
          -7,
          -10,
          -6,
          -12 - height * 0.6,
          -3,
          -13,
          0,
          -12 - height,
          3,
          -13,
          6,
          -12 - height * 0.7,
          7,
          -10,
        );
        pen.poly(ember[2], -4, -10, 0, -12 - height * 0.55, 4, -10);
      });
    }
    pen.newPart();
    pen.ball([0, 0], lacquer, 14 + swell, 10.5 + swell / 2);
    pen.clipped(() => {
      pen.box(soot, -18, 6, 36, 8);
      for (const x of [-9, -3, 3, 9]) pen.poly(bone[1], x - 3, 6, x, 3, x + 3, 6);
    });
    pen.box(soot, -9, -11, 18, 3);
    drawLens(pen, [5, -2], 3.2, mood);
    pen.poly(cavity, 0, -8, 10, -5, 10, -4, 0, -6);
    pen.newPart();
    pen.at([-9, -11], lidAngles[lid] ?? 0, () => drawLid(pen));
  });
  if (jet === 0) return;
  const mouth = add(body, spout);
  const reach = 14 + steam.reach - mouth[0];
  pen.noOutline(() => {
    for (let puff = 1; puff <= 6; puff++) {
      const share = (puff / 6) * jet;
      pen.ball(
        [mouth[0] + share * (reach - 7), mouth[1] + (puff % 2 ? -3 : 3) * share * Math.sign(flame - 7)],
        vapour,
        2.5 + 8 * share,
      );
    }
  });
}

// biome-ignore format: a key reads best on one line.
const figure: EnemyFigure = enemyFigure<Pose, typeof kettleChart>({
  rest: { body: [0, -15], lean: 0, swell: 0, near: [-7, 0], far: [6, 0], spout: [20, -7], jet: 0, flame: 6, mood: 'calm' },
  draw,
  clips: {
    Simmer: loop([12, {}], [12, { body: [0, -14], swell: 0.6, flame: 11 }]),
    Waddle: loop([9, { lean: -6, near: [-9, 0], far: [8, -3] }], [9, { body: [0, -14], lean: 0, far: [9, 0], flame: 11 }], [9, { body: [0, -15], lean: 6, near: [-4, -3], far: [5, 0], flame: 6 }], [9, { body: [0, -14], lean: 0, near: [-3, 0], far: [4, 0], flame: 10 }]),
    Whistle: once([12, { mood: 'angry' }], [6, { body: [-2, -15], lean: -14, swell: 1.5, spout: [18, -11], flame: 12 }], [6, { lean: -8, swell: 2 }], [6, { lean: -18, swell: 2.5, flame: 15 }], [6, { lean: -10, swell: 3 }], [4, { body: [-3, -16], lean: -20, swell: 3.5, flame: 18 }]),
    Scald: once([3, { lean: 4, spout: [22, 1], jet: 0.6, mood: 'angry' }], [5, { body: [-2, -15], jet: 1, flame: 9 }], [5, { swell: -1, flame: 5 }], [5, { flame: 9 }], [4, { swell: -1.5, flame: 4 }]),
    Vent: once([4, { body: [0, -10], swell: 3, near: [-11, 0], far: [10, 0], spout: [22, -3], mood: 'angry' }], [10, { body: [0, -19], swell: -2, spout: [17, -12] }], [6, { body: [0, -15], swell: 0, near: [-7, 0], far: [6, 0], spout: [20, -7] }]),
    Recover: once([40, { body: [0, -12], lean: 6, swell: -1, spout: [21, 3], flame: 4 }], [14, { flame: 8, spout: [21, 1] }], [4, { body: [0, -15], lean: 0, swell: 0, spout: [20, -7] }]),
    Flinch: once([6, { body: [-2, -16], lean: -22, flame: 16, mood: 'dazed' }], [4, { body: [0, -15], lean: 0 }]),
    Broken: loop([26, { body: [0, -11], lean: 14, spout: [21, 3], flame: 2, mood: 'dazed' }], [26, { lean: 18 }]),
  },
});

function lidOf({ lid }: Kettle): number {
  if (lid.hasTag('open')) return 2;
  return lid.duration === undefined ? 0 : 1;
}

/** A stout pot on two legs, with a fire in it. */
export const kettle: EnemyFigure = {
  ...figure,
  spriteOf: (enemy: Kettle, ticks = enemy.brain.ticks) =>
    figure.sprite(enemy.brain.top.name, ticks, enemy.brain.duration, 0, lidOf(enemy)),
};
