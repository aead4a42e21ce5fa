/** All that there is to win, and how much of it the player has. */
import { type Collection, fullMarks, type Winnings } from '#game/props/trophy';
import { campaignOrder, campaignParts } from '#level/campaign';
import { duetIds } from '#level/duets';
import { trialIds } from '#level/trials';
import { medals, type Progress, progressIn } from './progress';
import { cogsFound, cogsInCampaign } from './trial-progress';

/** 0 for no medal, then 1 for bronze, up to 3 for gold. */
export function medalGradeOf(progress: Progress, level: string): number {
  const { medal } = progressIn(progress, level);
  return medal ? medals.indexOf(medal) + 1 : 0;
}

export function winningsOf(progress: Progress): Winnings {
  const finish = (id: string): number => Number(progressIn(progress, id).finished);
  const finishOrPar = (id: string): number => finish(id) + Number(progressIn(progress, id).madePar);
  const found = cogsFound(progress);
  return {
    cogs: Array.from({ length: cogsInCampaign }, (_, place) => Number(place < found)),
    trials: trialIds.map(finishOrPar),
    duets: duetIds.map(finish),
    bosses: campaignParts.flatMap(({ boss }) => (boss === undefined ? [] : finish(boss))),
    medals: campaignOrder.map((id) => medalGradeOf(progress, id)),
  };
}

/** What a player can win alone. */
export const soloCollections = ['cogs', 'bosses', 'trials', 'medals'] as const satisfies Collection[];

/** How many of a collection's things need nothing more. */
export function countComplete(winnings: Winnings, collection: Collection): number {
  return winnings[collection].filter((grade) => grade >= fullMarks[collection]).length;
}

export function isComplete(winnings: Winnings, collection: Collection): boolean {
  return countComplete(winnings, collection) === winnings[collection].length;
}

/** Every cog and boss, every trial at par, and a medal of any metal for every level. */
export function hasWonAll(progress: Progress): boolean {
  const winnings = winningsOf(progress);
  return soloCollections.every((collection) => isComplete(winnings, collection));
}

export function isFinaleDue(progress: Progress): boolean {
  return !progress.finaleSeen && hasWonAll(progress);
}
