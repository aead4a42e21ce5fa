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
  shaded,
  silver,
  soot,
  velvet,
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
  pen.rod([-11, 4], [-13, -9], iron, 3);
  pen.box(porcelain, -17, -13, 9, 3);
  pen.ball([-2, 18], iron, 20, 13);
  pen.newPart();
  pen.poly(gold, -4, -6, -6, -17, 3, -7);
  pen.newPart();
  pen.poly(porcelain, -7, 12, -8, -3, -4, -8, 9, -8, 13, -3, 12, 12);
  pen.box(cavity, -1, -3, 14, 4);
  pen.box(ember[1], 3, -2, 9, 2);
  pen.box(iron, -2, 5, 14, 7);
  for (let x = 0; x < 11; x += 3) pen.box(ember[1], x, 6, 1, 5);
  pen.ball([-4, 0], gold, 1.8);
}

function leviathan(pen: Pen): void {
  pen.star([-13, 4], velvet, 7, 13, 6);
  pen.newPart();
  pen.poly(gold, -9, -6, -10, -14, -6, -10, -3, -16, 0, -10, 4, -14, 3, -6);
  pen.newPart();
  pen.poly(shaded(porcelain), -10, 4, 14, 6, 12, 10, 0, 14, -10, 11);
  pen.newPart();
  pen.poly(porcelain, -13, -2, -9, -7, 3, -7, 8, -3, 15, -3, 15, 4, -13, 7);
  for (const x of [-1, 4, 9]) pen.poly(bone, x, 4, x + 4, 4, x + 2, 9);
  pen.poly(cavity, -6, -4, 4, -2, 2, 1, -4, 1);
  pen.box(ember[1], -2, -2, 3, 2);
  pen.ball([-10, 6], gold, 3);
}

function redactor(pen: Pen): void {
  pen.ball([0, 19], soot, 18, 7);
  pen.newPart();
  pen.poly(bone, -8, -7, 10, -7, 10, 6, 6, 12, -3, 12, -8, 6);
  pen.box(cavity, 0, 8, 7, 1);
  pen.poly(gold, 5, 2, 9, 2, 15, 7, 6, 5);
  for (const y of [11, 6, 1, -4]) {
    pen.newPart();
    pen.ball([-10, y], bone, 3.2);
    pen.dot([-10, y], scarlet[0]);
  }
  pen.newPart();
  pen.box(cavity, -7, -4, 21, 6);
  for (const x of [0, 7]) pen.box(ember[1], x, -2, 4, 2);
  pen.box(gold, -10, -10, 22, 4);
  pen.poly(soot, -15, -11, -13, -14, 14, -14, 16, -11);
}

function recursor(pen: Pen): void {
  pen.ball([-1, -1], gold, 14.5);
  pen.ball([-1, -1], velvet[0], 12);
  pen.newPart();
  pen.poly(lacquer, -16, 17, -8, 10, 8, 10, 10, 17);
  for (const tilt of [-50, -22, 6]) pen.at([0, 2], tilt, () => pen.poly(gold, -2.4, -5, 0, -15, 2.4, -5));
  pen.newPart();
  pen.ball([0, 2], porcelain, 9, 8.5);
  pen.clipped(() => pen.rod([2, 2], [10, 2], cavity, 3.2));
  pen.box(ember[1], 2, 1, 6, 3);
  pen.ball([-5, 3], gold, 1.8);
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
