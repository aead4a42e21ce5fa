import type { crawlerChart } from '#game/enemies/crawler';
import { ember, iron, porcelain, silver, velvet } from '../materials';
import { loop, once } from '../rig/clip';
import { add, origin, polar, rotate, times, type Vec, wave } from '../rig/geometry';
import type { Pen } from '../rig/pen';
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

function drawLegs(pen: Pen, { body, pitch, stride }: Pose, phase: number, colour: number): void {
  [-5, -1, 3].forEach((along, index) => {
    const step = stride + phase + index / 2;
    const root = add(body, rotate([along, 1], pitch));
    const reach = add(
      body,
      rotate([along * 1.4 + 2 * wave(step), 4.5 - Math.max(0, 2 * wave(step + 0.25))], pitch),
    );
    pen.line(root, [reach[0], Math.min(-0.5, reach[1])], colour);
  });
}

function draw(pen: Pen, pose: Pose): void {
  const { body, pitch, neck, jaw, mood } = pose;
  drawLegs(pen, pose, 0.5, iron[2]);
  drawLegs(pen, pose, 0, silver[1]);
  pen.at(body, pitch, () => {
    for (const angle of [-150, -115, -80])
      pen.at([-1, 0], angle, () => pen.poly(ember[1], 5, -2.4, 11, -1.5, 5, 2));
    pen.newPart();
    pen.shape(
      porcelain,
      times(9, (step) => add([-1, 0.5], polar(180 + step * 22.5, 8))),
    );
    pen.clipped(() => {
      for (const along of [-5, -1]) pen.sweep([along + 7, 1], velvet[0], 8, [170, 250], 1.5);
    });
    pen.box(velvet, -9, 0, 15, 2);
    pen.newPart();
    pen.at([neck, -0.5], 0, () => {
      pen.poly(porcelain[2], 2, 1, 6.5, 0.5 + jaw, 4, 3 + jaw / 2, 1, 3);
      pen.ball(origin, iron, 3.6, 3.2);
      drawLens(pen, [1, -0.5], 1.6, mood);
    });
  });
}

/** A plated woodlouse. */
// biome-ignore format: a key reads best on one line.
export const crawler = enemyFigure<Pose, typeof crawlerChart>({
  rest: { body: [0, -5], pitch: 0, stride: 0, neck: 6, jaw: 0, mood: 'calm' },
  draw,
  clips: {
    Creep: loop([12, {}], [11, { stride: 0.5, neck: 7, jaw: 1.5 }], [1, { stride: 1, neck: 6, jaw: 0 }]),
    Turn: once([5, { body: [0, -4], neck: 4 }], [8, { body: [-1, -6], pitch: -22, neck: 7, jaw: 2, stride: 0.6 }], [3, { body: [0, -4], pitch: 0, neck: 4, jaw: 0, stride: 1 }]),
    Flinch: once([6, { body: [-1, -7], pitch: -30, neck: 4, jaw: 2, mood: 'dazed' }], [4, { body: [0, -4], pitch: 5, neck: 5 }]),
    Broken: loop([12, { body: [0, -8], pitch: 172, mood: 'dazed', jaw: 2 }], [12, { pitch: 188, stride: 1 }]),
  },
});
