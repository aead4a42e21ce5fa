import { blast, type squibChart } from '#game/enemies/squib';
import { feetOf } from '../draw-context';
import { bone, ember, lacquer, magenta, shaded, soot, white } from '../materials';
import { cachedSprite } from '../rig/bake';
import { loop, once } from '../rig/clip';
import { add, lerpVec, origin, type Vec } from '../rig/geometry';
import type { Pen } from '../rig/pen';
import { type EnemyFigure, enemyFigure, progressOf } from './figure';
import { drawLens, drawLimb, type Limb, type Mood } from './parts';

interface Pose {
  readonly hip: Vec;
  readonly lean: number;
  readonly near: Vec;
  readonly far: Vec;
  /** Half the width of its tube. */
  readonly girth: number;
  /** From 1 down to 0: how much of the fuse is left. */
  readonly fuse: number;
  readonly spark: number;
  readonly mood: Mood;
}

const leg: Limb = { bone: 4.5, bend: 1, upper: soot, lower: soot, radii: [2, 1.7, 1.7] };
const fusePath: readonly Vec[] = [
  [-6, -4],
  [-12, -4],
  [-16, -8],
  [-15, -14],
  [-18, -19],
];

function drawFuse(pen: Pen, left: number, spark: number): void {
  const length = left * (fusePath.length - 1);
  let end = fusePath[0] as Vec;
  fusePath.slice(1, 1 + Math.ceil(length)).forEach((next, index) => {
    const from = end;
    end = lerpVec(from, next, Math.min(1, length - index));
    pen.rod(from, end, bone, 1.3);
  });
  if (spark === 0) return;
  pen.noOutline(() => {
    pen.star(end, ember[1], 6, spark, spark / 2.4, spark * 40);
    pen.ball(end, white, spark / 3);
  });
}

function draw(pen: Pen, { hip, lean, near, far, girth, fuse, spark, mood }: Pose): void {
  for (const [side, [x, y]] of [
    [3, far],
    [-3, near],
  ] as const) {
    drawLimb(pen, add(hip, [side, 0]), [x, y - 2], leg);
    pen.poly(bone, x - 2.5, y - 3, x + 2, y - 3.5, x + 5, y, x - 2.5, y);
    pen.newPart();
  }
  pen.at(hip, lean, () => {
    for (const side of [-1, 1])
      pen.poly(shaded(lacquer), side * 5, -9, side * (girth + 4), -1, side * (girth + 4), 3, side * 5, 0);
    pen.newPart();
    pen.poly(lacquer, -7, -20, 7, -20, girth, -14, girth, -6, 7, 0, -7, 0, -girth, -6, -girth, -14);
    pen.clipped(() => {
      for (const y of [-2, -10]) pen.poly(bone, -12, y - 3, 12, y + 3, 12, y + 6, -12, y);
    });
    drawLens(pen, [2.5, -14], 3, mood);
    pen.newPart();
    pen.poly(bone, -10, -19, 0, -32, 10, -19);
    pen.clipped(() => pen.poly(lacquer, -6, -26, 0, -33, 6, -26));
    pen.newPart();
    drawFuse(pen, fuse, spark);
  });
}

// biome-ignore format: a key reads best on one line.
const figure = enemyFigure<Pose, typeof squibChart>({
  rest: { hip: [0, -8], lean: 0, near: [-4, 0], far: [4, 0], girth: 7, fuse: 1, spark: 0, mood: 'calm' },
  draw,
  clips: {
    Wait: loop([16, {}], [8, { lean: -4, far: [5, -3] }], [16, { lean: 0, far: [4, 0] }], [16, { hip: [0, -7], lean: 3 }]),
    Chase: loop([4, { lean: 18, near: [-8, -2], far: [6, 0] }], [4, { hip: [0, -10], lean: 22, near: [0, -4], far: [-1, 0] }], [4, { hip: [0, -8], lean: 18, near: [6, 0], far: [-8, -2] }], [4, { hip: [0, -10], lean: 14, near: [-1, 0], far: [0, -4] }]),
    Fuse: once([10, { spark: 6, mood: 'deadly' }], [10, { hip: [0, -6], lean: -7, fuse: 0.8, spark: 4 }], [10, { lean: 7, girth: 8, fuse: 0.6, spark: 7 }], [8, { lean: -9, girth: 9, fuse: 0.4, spark: 4 }], [6, { hip: [0, -5], lean: 9, girth: 10, near: [-7, 0], far: [7, 0], fuse: 0.2, spark: 7 }], [3, { lean: 0, girth: 12, fuse: 0.05, spark: 5 }]),
    Blast: once([4, { girth: 13, fuse: 0, mood: 'deadly' }]),
    Flinch: once([6, { lean: -20, girth: 11, mood: 'dazed' }], [4, { lean: 0, girth: 7 }]),
    Broken: loop([26, { hip: [0, -4], lean: 20, mood: 'dazed' }], [26, { lean: 28 }]),
  },
});

const dashes = 24;

/** The edge of the blast, whose dashes join up as the fuse burns. */
const edge = cachedSprite((pen, length: number) => {
  for (let dash = 0; dash < dashes; dash++) {
    pen.at(origin, (360 * dash) / dashes, () =>
      pen.box(magenta[1], blast.radius - 2, -length / 2, 2, length),
    );
  }
});

/** A rocket that has lost its stick and found legs. */
export const squib: EnemyFigure = {
  ...figure,
  behind(enemy, context) {
    if (!enemy.brain.data.warning) return;
    const progress = progressOf(enemy);
    const middle = add(feetOf(enemy, context), [0, -enemy.height / 2]);
    context.painter.glow(...middle, blast.radius, magenta[1], 0.4 * progress);
    context.painter.sprite(edge(3 + Math.round(10 * progress)), ...middle);
  },
};
