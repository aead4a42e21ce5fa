/** The case of medals, with a row for each part of the campaign. */
import { campaignOrder, campaignParts, levelsOf } from '#level/campaign';
import { rampOf } from '#level/zones';
import { mix } from '../../art/colour';
import { timber } from '../keepers/figure';
import { brass, cavity, gold, scarlet, silver, type Tones, velvet, white } from '../materials';
import { cachedLight, cachedSprite } from '../rig/bake';
import { add, origin, type Vec } from '../rig/geometry';
import type { DrawTrophy } from './showing';

const bronze: Tones = [0x74301f, 0xcf6a35, 0xf9b477];
const lining = mix(velvet[0], cavity, 0.35);

/** Its origin is the middle of the metal. As in the menus, bronze is round, silver a lozenge and gold a star. */
export const medal = cachedSprite((pen, grade: number, ribbon: number) => {
  pen.poly(ribbon, -4, -11, 4, -11, 4, -7, 0, -3, -4, -7);
  pen.box(white, -1, -11, 2, 6);
  pen.newPart();
  if (grade === 1) pen.ball(origin, bronze, 4.5);
  else if (grade === 2) pen.poly(silver, 0, -6, 6, 0, 0, 6, -6, 0);
  else pen.star(origin, gold, 5, 7.6, 3.8);
});

const places = campaignParts.flatMap((part, row) =>
  levelsOf(part).map((id, column, { length }) => ({
    level: campaignOrder.indexOf(id),
    middle: [18 * column - 9 * (length - 1), 20 * row - 103] as Vec,
    ribbon: part.setting === 'return' ? scarlet[1] : rampOf(part.setting)[4],
  })),
);

const cabinet = cachedSprite((pen) => {
  for (const side of [-1, 1]) pen.poly(timber, 48 * side, -14, 40 * side, -14, 45 * side, 0, 50 * side, 0);
  pen.newPart();
  pen.box(timber, -52, -120, 104, 108);
  pen.box(brass[1], -49, -118, 98, 103);
  pen.box(lining, -48, -117, 96, 101);
  pen.newPart();
  pen.poly(timber, -52, -119, -55, -124, 55, -124, 52, -119);
  pen.box(timber, -54, -15, 108, 4);
});

const crest = cachedSprite((pen) => {
  pen.poly(timber, -30, 0, -12, -8, 12, -8, 30, 0);
  pen.newPart();
  pen.ball([0, -8], brass, 8);
  pen.ball([0, -8], silver[2], 5.5);
  pen.box(brass, -2, -19, 4, 4);
  pen.line([0, -8], [0, -12], cavity);
  pen.line([0, -8], [2, -7], cavity);
});

const emptyPlace = cachedLight((pen) => {
  pen.ball(origin, mix(lining, cavity, 0.7), 4.5);
  pen.dot([0, -10], brass[1]);
});

export const drawMedalCase: DrawTrophy = (painter, foot, { gradeAt }) => {
  painter.sprite(crest(), ...add(foot, [0, -124]));
  painter.sprite(cabinet(), ...foot);
  for (const { level, middle, ribbon } of places) {
    const grade = gradeAt(level);
    painter.sprite(grade > 0 ? medal(grade, ribbon) : emptyPlace(), ...add(foot, middle));
  }
};
