/** The four bosses in bronze. Each is under a dust sheet until it is beaten. */
import { makeRamp, toneOf } from '../../art/colour';
import type { Painter, Sprite } from '../../painter';
import { figureOf } from '../enemies/figures';
import { brass, brightness, gold, iron, outlineColour, porcelain, shaded, velvet } from '../materials';
import { cachedRecolour, cachedSprite } from '../rig/bake';
import { add, type Vec } from '../rig/geometry';
import type { DrawTrophy } from './showing';

/** In the campaign's order, each with the state that it poses in. */
const sitters = [
  ['forgemaster', 'Loom'],
  ['leviathan', 'Beg'],
  ['redactor', 'Censoring'],
  ['recursor', 'Mirroring'],
] as const;
export type Sitter = (typeof sitters)[number][0];

const plinthHeight = 14;
const spacing = 96;
const bronzeTones = makeRamp([0x2b1710, brass[0], brass[1], brass[2]], 7);

const inBronze = cachedRecolour((colour) =>
  colour === outlineColour ? colour : toneOf(bronzeTones, brightness(colour) / 40),
);

/** The Leviathan's figure is only its head, so here it is given a neck to rear on. */
const neck = cachedSprite((pen) => {
  const spine: Vec[] = [
    [24, -6],
    [13, -8],
    [1, -10],
    [-11, -13],
    [-20, -22],
    [-22, -34],
    [-17, -45],
    [-11, -53],
  ];
  pen.poly(velvet, 24, -4, 34, -24, 35, -11, 43, -8, 36, 0);
  spine.forEach((middle, joint) => {
    pen.newPart();
    pen.ball(middle, porcelain, 5.5 + 0.8 * joint);
    pen.ball(middle, joint % 2 ? velvet : gold, 2);
  });
});

/** A boss at its ease, in its own colours unless `recolour` is given. */
export function drawSitter(
  painter: Painter,
  kind: Sitter,
  [x, y]: Vec,
  { facing = 1, ticks = 0, recolour = (sprite: Sprite) => sprite } = {},
): void {
  const state = sitters.find(([each]) => each === kind)?.[1] ?? '';
  const figure = recolour(figureOf({ kind }).sprite(state, ticks));
  if (kind === 'leviathan') {
    painter.sprite(recolour(neck()), x, y, { scaleX: facing });
    painter.sprite(figure, x + 2 * facing, y - 48, { scaleX: facing });
  } else painter.sprite(figure, x, y, { scaleX: facing });
}

const plinth = cachedSprite((pen) => {
  pen.box(iron, -36, -plinthHeight, 72, plinthHeight);
  pen.newPart();
  for (const top of [-plinthHeight, -3]) pen.box(iron, -40, top, 80, 3);
  pen.box(gold, -9, -9, 18, 5);
});

const sheet = shaded(porcelain);
const dustSheet = cachedSprite((pen, height: number, lean: number) => {
  pen.poly(
    sheet[1],
    -36,
    3,
    -30,
    -height * 0.5,
    lean - 14,
    -height * 0.8,
    lean + 14,
    -height * 0.8,
    29,
    -height * 0.55,
    37,
    3,
  );
  pen.ball([lean, -height + 14], sheet[1], 15);
  pen.ball([-20, -height * 0.52], sheet[1], 11);
  pen.ball([19, -height * 0.58], sheet[1], 10);
  for (let x = -30; x <= 30; x += 12) pen.ball([x, 2], sheet[1], 7, 4);
  pen.clipped(() => {
    pen.ball([lean - 4, -height + 7], sheet[2], 7, 4);
    for (const x of [-26, -13, 0, 13, 26]) {
      const top = -height * (0.8 - Math.abs(x) / 80);
      pen.poly(sheet[0], x * 0.6 + lean / 2, top, x + 3, 8, x - 1, 8);
    }
    pen.rod([-36, -17], [36, -21], brass, 1.4);
  });
});

export const drawStatues: DrawTrophy = (painter, foot, { gradeAt }) => {
  sitters.forEach(([kind], place, { length }) => {
    const base = add(foot, [spacing * (place - (length - 1) / 2), 0]);
    const top = add(base, [0, -plinthHeight]);
    painter.sprite(plinth(), ...base);
    if (gradeAt(place) === 0) painter.sprite(dustSheet(74 + 6 * (place % 3), 5 - 3 * place), ...top);
    else {
      painter.glow(...add(top, [0, -40]), 64, gold[1], 0.16);
      drawSitter(painter, kind, top, { recolour: inBronze });
    }
  });
};
