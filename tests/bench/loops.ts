import {
  climb,
  damageSearch,
  heightOf,
  heightSearch,
  honestDamage,
  knownDamageLoops,
  knownHeightLoops,
} from '#support/loops';
import { seeded } from '#support/masher';
import type { Figures } from './index';

const randomStarts = 40;
const tries = 400;

function bestOf(search, known) {
  return [...known, ...Array(randomStarts).fill(undefined)]
    .map((start, index) => climb(search, seeded(7919 * index + 1), tries, start))
    .reduce((best, each) => (each.score > best.score ? each : best));
}

const described = ({ place, setUp, loop }) => `${place}, after ${setUp}: ${loop.join(' / ')}`;

/** The long search for a loop of input that beats honest play. It takes a few minutes. */
export function run(): Figures {
  const damage = bestOf(damageSearch, knownDamageLoops);
  const height = bestOf(heightSearch, knownHeightLoops);
  return {
    timesHonestDamage: damage.score / honestDamage(),
    damageLoop: described(damage),
    tilesClimbed: height.score,
    tilesInTenTimesAsLong: heightOf(height, 9000),
    heightLoop: described(height),
  };
}
