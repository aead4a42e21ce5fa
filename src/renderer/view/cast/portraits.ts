import type { Speaker } from '#game/props/speech';
import { Pixels } from '../art/pixels';
import { drawHead } from './hero/parts';
import type { KeeperFigure } from './keepers/figure';
import { keeperFigures } from './keepers/figures';
import {
  bone,
  brass,
  cavity,
  ember,
  gold,
  iron,
  lacquer,
  porcelain,
  scarlet,
  silver,
  soot,
} from './materials';
import { bake } from './rig/bake';
import { add } from './rig/geometry';
import type { Pen } from './rig/pen';

const portraitSize = 32;

const bust =
  ({ head, body, neck }: KeeperFigure) =>
  (pen: Pen): void => {
    pen.at(add([-neck[0], -neck[1]], [-1, 2]), 0, () => body(pen));
    pen.newPart();
    pen.at([-1, 2], 0, () => head(pen, 'open'));
  };

function forgemaster(pen: Pen): void {
  pen.box(iron, 4, -16, 6, 8);
  pen.ball([0, 18], iron, 20, 11);
  pen.newPart();
  pen.poly(porcelain, -11, 10, -12, -4, -7, -11, 7, -11, 12, -4, 11, 10);
  pen.box(cavity, -9, -5, 19, 5);
  for (const x of [-6, 3]) pen.box(ember, x, -4, 5, 3);
  pen.box(ember, -7, 3, 15, 6);
  for (let x = -5; x < 8; x += 3) pen.box(cavity, x, 3, 1, 6);
}

function leviathan(pen: Pen): void {
  for (const x of [-13, -7, -1]) pen.poly(lacquer, x - 3, -2, x - 4, -15, x + 5, -6);
  pen.newPart();
  pen.poly(lacquer, -16, 2, 12, 4, 14, 10, 0, 14, -16, 18);
  pen.poly(cavity, -6, 2, 14, 0, 13, 7, -2, 8);
  pen.newPart();
  pen.poly(porcelain, -17, -3, -8, -9, 4, -8, 15, -2, 15, 1, -6, 3, -17, 9);
  for (const x of [-1, 4, 9]) pen.poly(bone, x, 1, x + 4, 1, x + 2, 7);
  pen.poly(cavity, -5, -6, 4, -3, 2, -1, -4, -2);
  pen.box(ember[1], -2, -4, 3, 2);
}

function redactor(pen: Pen): void {
  pen.poly(soot, -17, 17, -11, 8, 11, 8, 17, 17);
  pen.newPart();
  pen.poly(porcelain, -9, -13, 5, -13, 10, -8, 10, 11, -9, 11);
  pen.poly(porcelain[0], 5, -13, 5, -8, 10, -8);
  pen.box(cavity, -12, -5, 25, 5);
  for (const x of [-5, 4]) pen.box(ember[1], x, -3, 3, 1);
  pen.box(cavity, -5, 4, 7, 2);
  pen.box(cavity, 4, 4, 3, 2);
}

function recursor(pen: Pen): void {
  for (const [x, size] of [
    [-13, 0.5],
    [-8, 0.75],
    [2, 1.1],
  ] as const) {
    pen.newPart();
    for (const tilt of [-50, -22, 6])
      pen.at([x, 3], tilt, () => pen.poly(gold, -2.4, -5 * size, 0, -16 * size, 2.4, -5 * size));
    pen.newPart();
    pen.ball([x, 3], porcelain, 9 * size, 8.5 * size);
    pen.clipped(() => pen.rod([x + 2 * size, 3], [x + 10, 3], cavity, 3.2 * size));
    pen.box(ember[1], x + 2 * size, 2, 5 * size, 3 * size);
  }
}

function you(pen: Pen): void {
  pen.ball([-1, 14], brass, 5.5);
  pen.poly(scarlet, -3, 6, -9, 5, -15, 8, -14, 11, -8, 8, -3, 9);
  pen.newPart();
  pen.at([0, 2], 0, () => drawHead(pen, 0, 'open', 0));
}

/** Anyone else is heard through the mouth of a speaking tube. */
function stranger(pen: Pen): void {
  pen.rod([-9, 18], [-8, 3], brass, 3);
  pen.poly(brass, -11, 0, 3, -10, 3, 10, -8, 6);
  pen.newPart();
  pen.ball([4, 0], silver, 6, 11);
  pen.ball([4.5, 0], cavity, 3.6, 8);
}

const faces: Readonly<Record<Speaker, (pen: Pen) => void>> = {
  ladle: bust(keeperFigures.ladle),
  sluice: bust(keeperFigures.sluice),
  folio: bust(keeperFigures.folio),
  tally: bust(keeperFigures.tally),
  forgemaster,
  leviathan,
  redactor,
  recursor,
  you,
  stranger,
};

/** The square around a speaker's face. */
export function paintPortrait(speaker: Speaker): Pixels {
  const { pixels, originX, originY } = bake(faces[speaker]);
  const portrait = new Pixels(portraitSize, portraitSize);
  for (let y = 0; y < portraitSize; y++) {
    for (let x = 0; x < portraitSize; x++) {
      const [fromX, fromY] = [x + originX - portraitSize / 2, y + originY - portraitSize / 2];
      const from = 4 * (fromY * pixels.width + fromX);
      if (pixels.alphaAt(fromX, fromY) > 0)
        portrait.data.set(pixels.data.subarray(from, from + 4), 4 * (y * portraitSize + x));
    }
  }
  return portrait;
}
