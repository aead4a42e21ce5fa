import type { Collection, Trophy } from '#game/props/trophy';
import { drawDresser } from '../trophies/dresser';
import { drawMedalCase } from '../trophies/medals';
import { drawScarves } from '../trophies/scarves';
import type { DrawTrophy } from '../trophies/showing';
import { drawStatues } from '../trophies/statues';
import { drawWheel, drawWoundWheel } from '../trophies/wheel';
import type { PropPainter } from './prop-painter';

const drawings: Readonly<Record<Collection, DrawTrophy>> = {
  cogs: drawWheel,
  trials: drawDresser,
  duets: drawScarves,
  bosses: drawStatues,
  medals: drawMedalCase,
};

const degreesPerTick = 0.25;

/** It is furniture, so all of it goes behind the floors and the doors. */
export const trophy: PropPainter<Trophy> = {
  behind(prop, { painter, world: { clock } }) {
    const showing = { gradeAt: (place: number) => prop.gradeAt(place), clock };
    if (prop.isWound) drawWoundWheel(painter, [prop.x, prop.y], showing, clock * degreesPerTick);
    else drawings[prop.spec.shows](painter, [prop.x, prop.y], showing);
  },
  inFront() {},
};
