import type { crawlerChart } from '#game/enemies/crawler';
import { bone, lacquer, soot } from '../materials';
import { loop, once } from '../rig/clip';
import { add, origin, polar, rotate, times, type Vec, wave } from '../rig/geometry';
import type { Paint, Pen } from '../rig/pen';
import { enemyFigure } from './figure';
import { drawLens, type Mood } from './parts';

interface Pose {
  readonly body: Vec;
  readonly pitch: number;
  /** The phase of the walk, in cycles. */
  readonly stride: number;
  /** How far the head is out of the shell. */
  readonly neck: number;
  readonly jaw: number;
  readonly mood: Mood;
}

function drawLegs(pen: Pen, { body, pitch, stride }: Pose, phase: number, paint: Paint): void {
  [-6, -1, 4].forEach((along, index) => {
    const step = stride + phase + index / 2;
    const lift = Math.max(0, 2 * wave(step + 0.25));
    const [x, y] = add(body, rotate([along * 1.4 + 2.4 * wave(step), 5.5 - lift], pitch));
    pen.rod(add(body, rotate([along, 1], pitch)), [x, Math.min(-0.6, y)], paint, 1.5, 0.8);
  });
}

function drawShell(pen: Pen): void {
  for (const [angle, length] of [
    [-168, 16],
    [-138, 17],
    [-108, 16],
    [-78, 14],
  ] as const)
    pen.at([-1, 0], angle, () => pen.poly(bone, 6, -3, length, -2.5, 7, 3));
  pen.newPart();
  pen.shape(
    lacquer[1],
    times(9, (step) => add([-1, 1], polar(180 + step * 22.5, 10))),
  );
  pen.clipped(() => {
    pen.ball([-1, 1], lacquer, 10);
    for (const along of [-5, 0]) pen.sweep([along + 9, 2], lacquer[0], 10, [170, 250], 1.6);
  });
  pen.box(soot, -11, 0, 18, 2);
}

function draw(pen: Pen, pose: Pose): void {
  const { body, pitch, neck, jaw, mood } = pose;
  drawLegs(pen, pose, 0.5, bone[0]);
  pen.newPart();
  drawLegs(pen, pose, 0, bone[1]);
  pen.at(body, pitch, () => {
    drawShell(pen);
    pen.newPart();
    pen.at([neck - 1, -1.5], 0, () => {
      pen.at([1, 2], jaw * 9, () => pen.poly(bone, 0, -1, 3.5, 0.5, 7, -2, 5, 2.5, 0, 3));
      pen.poly(bone, 0, -4, 6, -9, 4.5, -1);
      pen.ball(origin, bone, 4.8, 4.4);
      drawLens(pen, [1, 0], 2.3, mood);
    });
  });
}

/** A horned beetle with a spined shell. */
// biome-ignore format: a key reads best on one line.
export const crawler = enemyFigure<Pose, typeof crawlerChart>({
  rest: { body: [0, -6], pitch: 0, stride: 0, neck: 6, jaw: 0, mood: 'calm' },
  draw,
  clips: {
    Creep: loop([12, {}], [11, { stride: 0.5, neck: 7, jaw: 1.5 }], [1, { stride: 1, neck: 6, jaw: 0 }]),
    Turn: once([5, { body: [0, -5], neck: 4 }], [8, { body: [-1, -7], pitch: -22, neck: 7, jaw: 2, stride: 0.6 }], [3, { body: [0, -5], pitch: 0, neck: 4, jaw: 0, stride: 1 }]),
    Flinch: once([6, { body: [-1, -7], pitch: -30, neck: 4, jaw: 2, mood: 'dazed' }], [4, { body: [0, -5], pitch: 5, neck: 5 }]),
    Broken: loop([12, { body: [0, -13], pitch: 172, mood: 'dazed', jaw: 2 }], [12, { pitch: 188, stride: 1 }]),
  },
});
