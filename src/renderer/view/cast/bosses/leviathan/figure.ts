import type { leviathanChart } from '#game/enemies/bosses/leviathan/chart';
import { enemyFigure } from '../../enemies/figure';
import { drawLens, type Mood, moodTones } from '../../enemies/parts';
import { cavity, gold, iron, porcelain, shaded, velvet, white } from '../../materials';
import { type Clip, loop, once } from '../../rig/clip';
import { origin } from '../../rig/geometry';
import type { Pen } from '../../rig/pen';

interface Pose {
  /** How far ahead of the neck the head is thrust. */
  readonly thrust: number;
  readonly pitch: number;
  /** From 0 to 1: how closely it points along its aim. */
  readonly heading: number;
  readonly jaw: number;
  /** From 0, folded, to 1, spread. */
  readonly frill: number;
  /** From 0 to 1: how far the crown is open, and how bright its throat is. */
  readonly crown: number;
  readonly throat: number;
  readonly mood: Mood;
}

function drawFrill(pen: Pen, { frill, mood }: Pose): void {
  for (const spread of [-1, 1, -0.55, 0.55]) {
    const length = (spread < 0 ? 30 : 24) + 10 * frill;
    pen.newPart();
    pen.at([-10, 0], 180 - spread * (42 + 42 * frill), () => {
      pen.poly(velvet, 0, 0, length - 8, -10, length - 10, -3, length, 0, length - 10, 3, length - 8, 10);
      pen.rod(origin, [length, 0], porcelain, 2.2, 0.7);
      pen.poly(moodTones[mood], length - 5, -2, length + 5, 0, length - 5, 2);
    });
  }
}

function drawJaw(pen: Pen): void {
  for (const along of [14, 21, 28, 35])
    pen.poly(white, along - 2, 2, along + 1, along > 30 ? -7 : -4, along + 2, 2);
  pen.poly(shaded(porcelain), -6, -2, 8, 1, 38, 1, 36, 6, 20, 9, 16, 14, 11, 10, -4, 11);
  pen.poly(porcelain, -4, -1, 8, 1, 38, 1, 36, 4, 6, 6, -4, 6);
}

/** Two gold plates that open to expose its core. */
function drawCrown(pen: Pen, open: number): void {
  pen.newPart();
  pen.ball([8, -17 - 4 * open], gold, 5 + 2 * open);
  pen.ball([8, -18 - 4 * open], white, 2 + 2 * open);
  for (const side of [-1, 1]) {
    pen.newPart();
    pen.at([8 + 10 * side, -15], side * 75 * open, () =>
      pen.poly(
        gold,
        0,
        2,
        2 * side,
        -13,
        -3 * side,
        -7,
        -6 * side,
        -12,
        -8 * side,
        -8,
        -10 * side,
        -17,
        -10 * side,
        2,
      ),
    );
  }
}

function drawSkull(pen: Pen, { crown, mood }: Pose): void {
  pen.newPart();
  pen.poly(porcelain, 0, -10, -10, -19, -24, -22, -14, -14, -8, -4);
  drawCrown(pen, crown);
  pen.newPart();
  for (const along of [18, 25, 32, 39])
    pen.poly(white, along - 2, -1, along - 0.5, along > 35 ? 9 : 5, along + 2, -1);
  pen.poly(
    porcelain,
    -9,
    2,
    -11,
    -9,
    -4,
    -17,
    16,
    -17,
    25,
    -11,
    36,
    -10,
    40,
    -13,
    44,
    -5,
    43,
    0,
    12,
    0,
    6,
    4,
  );
  pen.clipped(() => {
    pen.poly(porcelain[0], -11, -2, 10, -3, 44, -2.5, 44, 5, -11, 5);
    pen.poly(cavity, 6, -13, 23, -8, 19, -4, 9, -5);
    for (const along of [27, 31, 35]) pen.line([along, -7], [along - 1, -5], iron[0]);
    pen.line([0, -16], [-2, -4], porcelain[0]);
  });
  drawLens(pen, [14, -8], 3, mood);
  pen.poly(porcelain, 5, -16, 25, -10, 24, -8.5, 5, -12.5);
}

function draw(pen: Pen, pose: Pose, aim: number): void {
  const { thrust, pitch, heading, jaw, throat, mood } = pose;
  const [, glow, core] = moodTones[mood];
  pen.at([0, -16], aim * heading + pitch, () =>
    pen.at([thrust - 4, 0], 0, () => {
      drawFrill(pen, pose);
      pen.newPart();
      pen.ball([-2, 2], velvet[0], 15, 11);
      pen.ball([8, 3], glow, 9 * throat);
      pen.ball([9, 3], core, 6 * throat);
      pen.newPart();
      pen.at([-10, 4], jaw * 0.6, () => drawJaw(pen));
      pen.at([-10, 3], -jaw * 0.4, () => drawSkull(pen, pose));
      pen.newPart();
      pen.star([-11, 5], gold, 8, 7, 5, jaw);
      pen.ball([-11, 5], iron, 3);
    }),
  );
}

const swimming = loop<Pose>([10, { frill: 0, jaw: 4 }], [10, { frill: 0.2, jaw: 12 }]);
const striking = loop<Pose>(
  [3, { thrust: 2, jaw: 44, frill: 0, mood: 'deadly' }],
  [3, { jaw: 38, frill: 0.15 }],
);

// biome-ignore format: a key reads best on one line.
const bristling = once<Pose>([8, { mood: 'deadly' }], [10, { thrust: -5, jaw: 30, frill: 0.9 }], [2, { thrust: -8, jaw: 52, frill: 1 }]);

// biome-ignore format: a key reads best on one line.
const roaring = (mood: Mood): Clip<Pose> => once<Pose>([20, { frill: 0, mood }], [6, { pitch: 10, frill: 0.1, mood: 'calm' }], [2, { pitch: 20, thrust: -4 }], [10, { pitch: -22, thrust: 2, jaw: 62, frill: 1, throat: 1, mood: 'angry' }], [16, { jaw: 54, pitch: -12 }], [6, { jaw: 64, pitch: -20 }], [4, { jaw: 6, pitch: 0, thrust: 0, frill: 0.3, throat: 0 }]);

/** The head of a mechanical serpent. Its frill spreads before it strikes, and its crown opens when it gasps. */
// biome-ignore format: a key reads best on one line.
export const leviathanFigure = enemyFigure<Pose, typeof leviathanChart>({
  rest: { thrust: 0, pitch: 0, heading: 1, jaw: 4, frill: 0.3, crown: 0, throat: 0, mood: 'calm' },
  draw,
  aims: true,
  aimLines: { Coil: true },
  clips: {
    Asleep: once([1, { jaw: 0, frill: 0, mood: 'dazed' }]),
    Entering: swimming,
    Waking: roaring('calm'),
    Starving: roaring('dazed'),
    Hungry: swimming, Nose: swimming,
    Beg: loop([14, { jaw: 34, frill: 0.1, pitch: -6 }], [6, { jaw: 44, thrust: 4, frill: 0.3 }], [8, { jaw: 2, thrust: 8, pitch: 4 }]),
    Eye: bristling,
    Snap: striking,
    Choke: loop([8, { heading: 0, pitch: 14, jaw: 56, frill: 0, crown: 1, throat: 1, mood: 'dazed' }], [8, { pitch: -4, thrust: -4, jaw: 36, frill: 0.5, crown: 0.85 }]),
    Moulting: roaring('dazed'),
    Plated: swimming, Boiling: swimming, Surface: swimming, Circle: swimming, Lurk: swimming, Hunt: swimming, Sound: swimming, Rear: swimming,
    Gulp: once([8, { jaw: 14, mood: 'angry' }], [6, { thrust: -5, pitch: -14, jaw: 20, frill: 0.6, throat: 0.7 }], [2, { thrust: -7, pitch: -18, jaw: 30, throat: 1 }]),
    Spit: once([5, { thrust: 3, jaw: 50, frill: 0.1, throat: 0.6, mood: 'angry' }], [2, { thrust: 0, jaw: 16, throat: 0 }]),
    Level: bristling, Boil: bristling, Coil: bristling,
    Rush: loop([3, { thrust: 2, pitch: -8, jaw: 22, frill: 0, mood: 'deadly' }], [3, { jaw: 14, frill: 0.1 }]),
    Erupt: striking, Lunge: striking,
    Geysers: loop([8, { jaw: 40, frill: 0.8, throat: 1, mood: 'deadly' }], [8, { jaw: 24, frill: 1, throat: 0.5 }]),
    Scald: loop([4, { jaw: 58, frill: 1, throat: 1, mood: 'deadly' }], [4, { jaw: 64, frill: 0.85 }]),
    Pant: loop([12, { pitch: 2, jaw: 46, frill: 0, throat: 0.8, mood: 'dazed' }], [12, { pitch: 6, jaw: 60, frill: 0.15, throat: 1 }]),
    Broken: loop([12, { heading: 0, pitch: 12, jaw: 30, frill: 0, crown: 1, mood: 'dazed' }], [12, { pitch: 16, jaw: 44, crown: 0.85 }]),
    Balk: loop([5, { thrust: -5, jaw: 58, frill: 1, mood: 'angry' }], [5, { jaw: 46, frill: 0.85 }]),
    Reel: once([5, { heading: 0, pitch: 45, jaw: 0, frill: 1, crown: 1, mood: 'dazed' }], [8, { pitch: -35, jaw: 60, crown: 0.3 }], [2, { pitch: 0, jaw: 10, frill: 0.2, crown: 0 }]),
    Dying: loop([10, { pitch: -40, jaw: 64, frill: 1, crown: 1, throat: 1, mood: 'angry' }], [12, { pitch: 15, jaw: 30, frill: 0.4, mood: 'dazed' }], [14, { pitch: -60, jaw: 70, frill: 1, mood: 'angry' }]),
    Dead: once([1, { jaw: 40, crown: 1, mood: 'dazed' }]),
  },
});
