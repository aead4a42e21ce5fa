/** How far the player is through the campaign. */
import { campaignOrder } from '#level/campaign';
import { type Progress, progressIn } from './progress';

export function isPassed(progress: Progress, level: string): boolean {
  const { finished, skipped } = progressIn(progress, level);
  return finished || skipped;
}

/** A level opens once the one before it is passed, and never closes again. */
export function isOpen(progress: Progress, level: string): boolean {
  const before = campaignOrder[campaignOrder.indexOf(level) - 1];
  return before === undefined || isPassed(progress, before) || level in progress.levels;
}

/** Where Continue leads: the player's place, or else the level after the deepest passed. None is the ending. */
export function levelToContinue(progress: Progress): string | undefined {
  const place = campaignOrder.find((level) => level === progress.place);
  return place ?? campaignOrder[campaignOrder.findLastIndex((level) => isPassed(progress, level)) + 1];
}

export function hasBegun(progress: Progress): boolean {
  return campaignOrder.some((level) => level in progress.levels);
}

/** Whether a level is one of the campaign's that the player has yet to pass. */
export function isAhead(progress: Progress, level: string): boolean {
  return campaignOrder.includes(level) && !isPassed(progress, level);
}

/** Where passing a level leads, if it is still ahead: to the next that is too, over any that are passed already. */
export function nextAfterFirstPass(progress: Progress, level: string): string | undefined {
  if (!isAhead(progress, level)) return undefined;
  return campaignOrder.slice(campaignOrder.indexOf(level) + 1).find((id) => isAhead(progress, id));
}
