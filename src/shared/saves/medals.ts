/** The medals of a campaign level, whose times follow from the length of its route. */
import { ticksPerSecond } from '#shared/units';
import type { Category } from './category';
import { medals, type Progress, progressIn } from './progress';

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

export function betterOf(one: Medal, other: Medal | null): Medal {
  return other && medals.indexOf(other) > medals.indexOf(one) ? other : one;
}

export interface WonMedal {
  readonly medal: Medal;
  /** Assisted only if no plain run has earned as much. */
  readonly category: Category;
}

/** Every medal won in a level, easiest first. Winning one wins those below it. */
export function medalsWon(progress: Progress, level: string): WonMedal[] {
  const { medal, plainMedal } = progressIn(progress, level);
  const upTo = (best: Medal | null): Medal[] => medals.slice(0, best ? medals.indexOf(best) + 1 : 0);
  return upTo(medal).map((each) => ({
    medal: each,
    category: upTo(plainMedal).includes(each) ? 'plain' : 'assisted',
  }));
}
