import type { eelChart } from '#game/enemies/eel';
import { bone, lacquer, white } from '../materials';
import { loop, once } from '../rig/clip';
import { angleOf, origin, times, type Vec, wave } from '../rig/geometry';
import type { Pen } from '../rig/pen';
import { enemyFigure } from './figure';
import { drawLens, type Mood, moodTones } from './parts';

interface Pose {
  /** The phase of the wave that runs down its body, in cycles, and the wave's height. */
  readonly ripple: number;
  readonly coil: number;
  /** How far ahead the head is, and the length from there to the tail. */
  readonly head: number;
  readonly length: number;
  readonly pitch: number;
  /** From 0 to 1: how closely it points along its aim. */
  readonly heading: number;
  readonly jaw: number;
  readonly fins: number;
  readonly mood: Mood;
}

const segments = 9;

function drawHead(pen: Pen, jaw: number, mood: Mood): void {
  pen.ball([0.5, 0.5], lacquer[0], 4.4);
  pen.at([-2, 1], jaw, () => {
    for (const along of [5, 8, 11]) pen.poly(white, along - 1.2, 1.5, along + 0.5, -2.5, along + 1.2, 1.5);
    pen.poly(lacquer, -2, 1, 12.5, 1, 9, 4.5, -1, 5.5);
  });
  pen.newPart();
  pen.at([-2, 0], -jaw * 0.6, () => {
    for (const along of [6.5, 9.5]) pen.poly(white, along - 1.2, 0, along, 3, along + 1.2, 0);
    pen.poly(bone, -3, 1, -4, -4, -8, -11, 1, -7.5, 8, -4.5, 12, 0.5);
    drawLens(pen, [2.5, -3], 2, mood);
  });
}

function draw(
  pen: Pen,
  { ripple, coil, head, length, pitch, heading, jaw, fins, mood }: Pose,
  aim: number,
): void {
  const spine = times(segments + 1, (index): Vec => {
    const share = index / segments;
    return [head - length * share * 1.2, 1.3 * coil * Math.min(1, share * 3) * wave(ripple - share * 1.1)];
  });
  const fin = mood === 'deadly' ? moodTones[mood] : bone;
  pen.at([0, -5], aim * heading + pitch, () => {
    const eachSegment = (paint: (girth: number, length: number, index: number) => void): void => {
      for (let index = segments; index > 0; index--) {
        const [x, y] = spine[index] as Vec;
        const [nextX, nextY] = spine[index - 1] as Vec;
        const girth = 5 - index * 0.36;
        pen.at([x, y], angleOf(nextX - x, nextY - y), () =>
          paint(girth, Math.hypot(nextX - x, nextY - y), index),
        );
      }
    };
    eachSegment((girth, _, index) => {
      if (index === segments) pen.poly(fin, 3, 0, -8, -7, -4.5, 0, -8, 6);
      else if (index % 2 === 0) pen.poly(fin, 4, 1 - girth, -4, -girth - 2 - 1.3 * fins, -2.5, 1 - girth);
      else if (index === 5) pen.poly(fin, 4, girth - 1, -4, girth + 2 + fins, -2, girth - 1);
    });
    pen.newPart();
    // One tone at a time down the whole length, so that it reads as one body and not as beads.
    eachSegment((girth, length) => pen.rod(origin, [length, 0], lacquer[0], girth));
    eachSegment((girth, length) => pen.rod([0, -1], [length, -1], lacquer[1], girth - 1));
    eachSegment((girth, length) => pen.line([0, 0.8 - girth], [length, 0.5 - girth], lacquer[2]));
    pen.newPart();
    pen.at([head, 0], 0, () => drawHead(pen, jaw, mood));
  });
}

/** A spined serpent with a trap for a mouth. It coils and bristles before it strikes. */
// biome-ignore format: a key reads best on one line.
export const eel = enemyFigure<Pose, typeof eelChart>({
  rest: { ripple: 0, coil: 1.6, head: 8, length: 22, pitch: 0, heading: 1, jaw: 5, fins: 2, mood: 'calm' },
  draw,
  aims: true,
  clips: {
    Lurk: loop([32, { heading: 0 }], [31, { ripple: 0.5, jaw: 15 }], [1, { ripple: 1, jaw: 5 }]),
    Hunt: loop([13, { coil: 2.6, jaw: 15, fins: 3 }], [12, { ripple: 0.5, jaw: 28 }], [1, { ripple: 1, jaw: 15 }]),
    WindUp: once([10, { coil: 3, mood: 'deadly' }], [14, { ripple: 0.1, coil: 4.5, head: 5, length: 19, jaw: 40, fins: 5 }], [4, { coil: 5.5, head: 4, length: 18, jaw: 55, fins: 6 }]),
    Lunge: loop([4, { coil: 0.5, head: 9, length: 27, jaw: 50, fins: 3, mood: 'deadly' }], [4, { ripple: 0.5, jaw: 42 }]),
    Recover: once([6, { jaw: -5, coil: 1, length: 24, fins: 0 }], [16, { ripple: 0.3, pitch: 12, jaw: 20, length: 22 }], [4, { ripple: 1, pitch: 0, jaw: 5, coil: 1.6, fins: 2 }]),
    Flinch: once([6, { ripple: 0.6, coil: 5, head: 5, length: 18, pitch: -25, jaw: 45, mood: 'dazed' }], [4, { coil: 2, head: 8, length: 22, pitch: 0, jaw: 10 }]),
    Broken: loop([30, { pitch: 172, heading: 0, coil: 2, jaw: 35, fins: 0, mood: 'dazed' }], [30, { pitch: 186, ripple: 0.3 }]),
  },
});
