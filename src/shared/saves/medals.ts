/** The medals of a campaign level, which follow from the length of its route and the player's best times. */
import { ticksPerSecond } from '#shared/units';
import type { Category } from './category';
import { medals } from './progress';
import type { BestTime } from './records';

export type Medal = (typeof medals)[number];

/** The most ticks that earn each medal. */
export type MedalTimes = Readonly<Record<Medal, number>>;

/**
 * As percentages of the route, which never dies or stops to think. Gold leaves room for a slip or two,
 * silver for several deaths, and bronze asks only that the answers be known.
 */
const allowances: Readonly<Record<Medal, number>> = { bronze: 250, silver: 150, gold: 115 };

/** Each is rounded up to a whole second. */
export function medalTimesFor(routeTicks: number): MedalTimes {
  const timeFor = (medal: Medal): number =>
    Math.ceil((routeTicks * allowances[medal]) / (100 * ticksPerSecond)) * ticksPerSecond;
  return { bronze: timeFor('bronze'), silver: timeFor('silver'), gold: timeFor('gold') };
}

export function medalFor(ticks: number, times: MedalTimes): Medal | undefined {
  return medals.findLast((medal) => ticks <= times[medal]);
}

/** The one to aim for next. There is none after gold. */
export function medalAfter(medal: Medal | undefined): Medal | undefined {
  return medals[medal ? medals.indexOf(medal) + 1 : 0];
}

export interface WonMedal {
  readonly medal: Medal;
  /** Assisted only if no plain time earns as much. */
  readonly category: Category;
}

/** The best medal that a level's best times earn. One from another version of the level earns none. */
export function bestMedal(bests: readonly BestTime[], times: MedalTimes): WonMedal | undefined {
  for (const medal of medals.toReversed()) {
    const earning = bests.filter(({ ticks, isOlder }) => !isOlder && ticks <= times[medal]);
    if (earning.length > 0)
      return { medal, category: earning.some(({ category }) => category === 'plain') ? 'plain' : 'assisted' };
  }
  return undefined;
}
