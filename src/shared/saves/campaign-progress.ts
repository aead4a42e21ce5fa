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
