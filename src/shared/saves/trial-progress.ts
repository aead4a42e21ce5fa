/** Which trials the player's cogs have opened, and where to go after one. */
import { campaignParts, cogsPerLevel } from '#level/campaign';
import { duetIds } from '#level/duets';
import { type TrialSet, trialIds, trialSetOf, trialSets } from '#level/trials';
import { isOpen } from './campaign-progress';
import { type Progress, progressIn } from './progress';
import { cogsEverFound } from './records';

const levelsWithCogs = campaignParts.flatMap(({ levels }) => levels);

export const cogsInCampaign = levelsWithCogs.length * cogsPerLevel;

/** Only the campaign's count, so that no map of a player's own can open a trial. */
export function cogsFound(progress: Progress): number {
  return levelsWithCogs.reduce(
    (sum, id) => sum + Math.min(cogsPerLevel, cogsEverFound(progress, id).length),
    0,
  );
}

/** The sets that are still shut, nearest first. */
export function setsToOpen(progress: Progress): TrialSet[] {
  const found = cogsFound(progress);
  return trialSets.filter(({ cogs }) => cogs > found);
}

/** Whether a level is a trial that wants more cogs. One that was finished before trials had a price stays open. */
function wantsCogs(progress: Progress, level: string): boolean {
  const set = trialSetOf(level);
  return set !== undefined && set.cogs > cogsFound(progress) && !progressIn(progress, level).finished;
}

/** Whether the campaign has reached a level or, if it is a trial, the cogs have. Any other level is always open. */
export function mayEnter(progress: Progress, level: string): boolean {
  return isOpen(progress, level) && !wantsCogs(progress, level);
}

/** The next trial after a trial, or duet after a duet, that is open and unfinished. It looks on round to the start. */
export function nextToFinish(progress: Progress, level: string, opensAll: boolean): string | undefined {
  const series = [trialIds, duetIds].find((ids) => ids.includes(level)) ?? [];
  const place = series.indexOf(level);
  return [...series.slice(place + 1), ...series.slice(0, place)].find(
    (id) => !progressIn(progress, id).finished && (opensAll || mayEnter(progress, id)),
  );
}
