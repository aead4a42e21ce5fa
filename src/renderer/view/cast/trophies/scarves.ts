/** A line for the duets. For each that is finished, the two players' scarves are knotted on it. */
import { duetIds } from '#level/duets';
import { brass, emerald, scarlet, silver } from '../materials';
import { cachedSprite } from '../rig/bake';
import { add, roundTo, type Vec, wave } from '../rig/geometry';
import type { DrawTrophy } from './showing';

const span = 48;
const height = 28;
const sag = 11;

const onSwag = (x: number): Vec => [x, sag * (1 - ((2 * x) / span) ** 2)];

const swag = cachedSprite((pen, isWon: boolean, sway: number) => {
  for (const side of [-1, 1]) {
    const tones = side < 0 ? scarlet : emerald;
    for (let x = 0; x < span / 2; x += 2) {
      const [from, to] = [onSwag(side * x), onSwag(side * (x + 2))];
      if (isWon) pen.rod(from, to, tones[x % 8 < 6 ? 1 : 2], 2);
      else pen.noOutline(() => pen.line(from, to, silver[0]));
    }
    if (isWon) pen.poly(tones, 0, sag, 4 * side, sag, 11 * side + sway, sag + 11, 5 * side + sway, sag + 13);
    pen.ball(onSwag((side * span) / 2), brass, 2.5);
  }
  if (!isWon) return;
  pen.newPart();
  pen.ball([-1, sag], emerald, 3);
  pen.ball([2, sag], scarlet, 2.5);
});

export const drawScarves: DrawTrophy = (painter, foot, { gradeAt, clock }) => {
  duetIds.forEach((_, duet, { length }) => {
    const sway = roundTo(1.6 * wave(clock / 140 + duet / 5), 1);
    painter.sprite(swag(gradeAt(duet) > 0, sway), ...add(foot, [span * (duet - (length - 1) / 2), -height]));
  });
};
