import type { Enemy } from '#game/enemies/enemy';
import { beamLength, type pointerChart } from '#game/enemies/pointer';
import { Cell } from '#level/level';
import type { Painter } from '../../painter';
import { feetOf } from '../draw-context';
import { bone, ember, lacquer, magenta, silver, soot } from '../materials';
import { cachedSprite } from '../rig/bake';
import { loop, once } from '../rig/clip';
import { add, angleOf, origin, polar, roundTo, snap, type Vec } from '../rig/geometry';
import type { Pen } from '../rig/pen';
import { type ByState, type EnemyFigure, enemyFigure, progressOf } from './figure';
import { drawBeam } from './lines';
import { drawLens, type Mood, moodTones } from './parts';

interface Pose {
  readonly body: Vec;
  /** How far it points away from its aim. */
  readonly kick: number;
  /** How far the finger droops, and how far the thumb is cocked. */
  readonly droop: number;
  readonly thumb: number;
  /** The radius of the light at its fingertip, and the length of the flame from its wrist. */
  readonly spark: number;
  readonly flame: number;
  readonly mood: Mood;
}

function draw(pen: Pen, { body, kick, droop, thumb, spark, flame, mood }: Pose, aim: number): void {
  const [, glow, core] = moodTones[mood];
  pen.at(body, aim + kick, () => {
    // The open wrist says where to hit it.
    pen.noOutline(() => {
      pen.rod([-15, 2], [-17 - flame, 2], ember[1], 5.5, 1);
      pen.rod([-15, 2], [-16 - flame / 2, 2], ember[2], 3.5, 1);
    });
    pen.at([-1, -6], thumb, () => {
      pen.rod(origin, [7, 0], lacquer, 3.6, 3);
      pen.rod([7, 0], [11, -1], bone, 2.8, 2.4);
    });
    pen.newPart();
    pen.poly(lacquer, -9, -5, -2, -8, 8, -6, 9, 12, 0, 13, -9, 9);
    pen.newPart();
    pen.at([6, -2], droop, () => {
      pen.rod(origin, [9, 0], lacquer, 3.6, 3.2);
      pen.newPart();
      pen.rod([10, 0], [17, 0], bone, 3, 2.5);
      if (spark === 0) return;
      pen.noOutline(() => {
        pen.star([21, 0], glow, 4, spark * 1.8, spark * 0.7, 45);
        pen.ball([21, 0], core, spark * 0.6);
      });
    });
    for (const [x, y] of [
      [11, 3.5],
      [10, 8],
      [8, 12],
    ] as const) {
      pen.newPart();
      pen.rod([x - 5, y], [x, y], bone, 2.5);
    }
    pen.newPart();
    pen.poly(bone, -15, -10, -8, -6, -8, 10, -15, 14);
    pen.clipped(() => pen.box(soot, -12, -11, 2, 26));
    drawLens(pen, [-1, 1], 3, mood);
  });
}

// biome-ignore format: a key reads best on one line.
const figure = enemyFigure<Pose, typeof pointerChart>({
  rest: { body: [0, -15], kick: 0, droop: 0, thumb: -35, spark: 0, flame: 5, mood: 'calm' },
  draw,
  aims: true,
  aimLines: { Aim: true },
  clips: {
    Point: loop([10, {}], [10, { body: [0, -16], flame: 9, thumb: -42 }]),
    Aim: once([12, { mood: 'deadly' }], [8, { body: [-2, -15], thumb: -100, spark: 2, flame: 8 }], [4, { body: [-3, -15], thumb: -112, spark: 4.5, flame: 12 }]),
    Beam: once([4, { thumb: -15, spark: 6, flame: 16, mood: 'deadly' }], [6, { body: [-5, -15], spark: 4 }]),
    Rest: once([6, { body: [-5, -16], kick: -30, thumb: -20, flame: 2 }], [10, { body: [-2, -15], kick: -15, droop: 30 }], [4, { body: [0, -15], kick: 0, droop: 0, thumb: -35, flame: 5 }]),
    Flinch: once([6, { kick: -35, droop: -20, thumb: -90, flame: 0, mood: 'dazed' }], [4, { kick: 0, droop: 10 }]),
    Broken: loop([24, { kick: 35, droop: 40, thumb: -10, flame: 0, mood: 'dazed' }], [24, { kick: 45, droop: 55 }]),
  },
});

const shieldRadius = 27;
/** Where its plates lie, in degrees from the way to its target. */
const plateAngles = [-57, -29, 0, 29, 57];

const plate = cachedSprite((pen, angle: number) =>
  pen.at(origin, angle, () => {
    pen.poly(silver, -3, -6, 1, -7, 5, 0, 1, 7, -3, 6);
    pen.clipped(() => pen.box(lacquer[1], -3, -8, 2, 16));
  }),
);

function drawShield(enemy: Enemy, painter: Painter, middle: Vec): void {
  const { target, world } = enemy;
  const toward = angleOf(target.x - enemy.x, target.middleY - enemy.middleY);
  for (const offset of plateAngles) {
    const [x, y] = snap(add(middle, polar(toward + offset, shieldRadius)));
    if (!world.terrain.has(Cell.solid, x, y)) painter.sprite(plate(roundTo(toward + offset, 10)), x, y);
  }
}

const firing: ByState<typeof pointerChart, true> = { Beam: true };

/** A gauntlet that points, behind a ring of plates. */
export const pointer: EnemyFigure = {
  ...figure,
  inFront(enemy, context) {
    const { painter } = context;
    const { brain, aimX, aimY } = enemy;
    const middle = add(feetOf(enemy, context), [0, -enemy.height / 2]);
    const along = (distance: number): Vec => add(middle, [aimX * distance, aimY * distance]);
    if (!brain.hasTag('staggered')) drawShield(enemy, painter, middle);
    const length = brain.top.lookUp(firing) ? beamLength(enemy) : 0;
    if (length < shieldRadius) return;
    drawBeam(painter, along(24), along(length), magenta, Math.round(10 - 5 * progressOf(enemy)));
    painter.glow(...along(length), 26, magenta[1], 0.6);
  },
};
