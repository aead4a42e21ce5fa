/** Ladle's best dresser, with a place for each trial: a china cup once it is finished, and a gold one at par. */
import { fullMarks } from '#game/props/trophy';
import { trialIds } from '#level/trials';
import { rampOf, zones } from '#level/zones';
import { mix } from '../../art/colour';
import { china, drawSteam, timber } from '../keepers/figure';
import { drawTeapot } from '../keepers/ladle';
import { brass, cavity, gold, shaded, white } from '../materials';
import { cachedLight, cachedSprite } from '../rig/bake';
import { add, cycle, type Vec } from '../rig/geometry';
import type { DrawTrophy } from './showing';

const cupsOnShelf = 10;
const backing = mix(cavity, timber[0], 0.55);
const shelfTop = (shelf: number): number => 19 * shelf - 98;

/** Two sets stand on each shelf, as they do on each floor of the tower. */
function placeOf(trial: number): Vec {
  const along = trial % cupsOnShelf;
  return [14 * along - 66 + (along < cupsOnShelf / 2 ? 0 : 5), shelfTop(Math.floor(trial / cupsOnShelf))];
}

const dresser = cachedSprite((pen) => {
  pen.box(timber, -78, -118, 156, 84);
  pen.box(backing, -74, -115, 148, 80);
  for (let x = -67; x < 74; x += 7) pen.box(mix(backing, cavity, 0.6), x, -115, 1, 80);
  pen.box(timber, -1, -115, 2, 80);
  for (const shelf of [0, 1, 2]) {
    pen.box(timber, -76, shelfTop(shelf), 152, 3);
    for (let x = -72; x < 74; x += 4) pen.box(china[0], x, shelfTop(shelf) + 3, 2, 1);
  }
  pen.newPart();
  pen.poly(timber, -78, -116, -82, -124, 82, -124, 78, -116);
  pen.clipped(() => {
    for (let x = -76; x < 78; x += 6) pen.box(timber[0], x, -120, 3, 2);
  });
  pen.newPart();
  for (const x of [-72, 72]) pen.ball([x, -3], timber, 5, 3.5);
  pen.box(timber[1], -78, -38, 156, 33);
  pen.box(timber[0], -78, -8, 156, 3);
  for (const left of [-74, -36, 2, 40]) {
    pen.box(timber[0], left, -34, 34, 23);
    pen.box(shaded(timber), left + 3, -31, 28, 17);
    pen.ball([left + 17, -23], brass, 2);
  }
  pen.newPart();
  pen.box(timber, -81, shelfTop(3), 162, 5);
});

const cupShape =
  '.hhhhhhhh... .mmmmmmmmmm. .bbbbbbbb.m. .mmmmmmmd.m. .mmmmmmmdm.. ..mmmmmd.... ...dddd..... hhhhhhhhhh..';

const emptyPlace = cachedLight((pen) => {
  const faint = mix(backing, timber[1], 0.3);
  pen.stamp([1, -4], { h: faint, m: faint, b: faint, d: faint }, cupShape);
});

const chinaCup = cachedSprite((pen, band: number) =>
  pen.stamp([1, -4], { h: white, m: china[1], b: band, d: china[0] }, cupShape),
);

/** It steams, so that it differs from a china one in more than its colour. */
const goldCup = cachedSprite((pen, turns: number) => {
  pen.stamp([1, -4], { h: gold[2], m: gold[1], b: white, d: gold[0] }, cupShape);
  drawSteam(pen, [0, -8], turns, 7);
});

const teapot = cachedSprite((pen, turns: number) => {
  drawTeapot(pen, [0, -7], 0);
  drawSteam(pen, [14, -13], turns);
});

export const drawDresser: DrawTrophy = (painter, foot, { gradeAt, clock }) => {
  const turnsAt = (place: number): number => ((Math.floor(clock / 9) + 3 * place) % 8) / 8;
  painter.sprite(dresser(), ...foot);
  trialIds.forEach((_, trial) => {
    const grade = gradeAt(trial);
    const band = rampOf(cycle(zones, trial / cupsOnShelf))[3];
    const won = grade >= fullMarks.trials ? goldCup(turnsAt(trial)) : chinaCup(band);
    painter.sprite(grade > 0 ? won : emptyPlace(), ...add(foot, placeOf(trial)));
  });
  if (trialIds.every((_, trial) => gradeAt(trial) > 0))
    painter.sprite(teapot(turnsAt(0)), ...add(foot, [0, -124]));
};
