import type { Progress } from '#saves/progress';
import { cogsFound, setsToOpen } from '#saves/trial-progress';
import { hasWonAll } from '#saves/winnings';
import { t } from '#words';

/** What to tell a player whose progress has just opened more trials, or won the last thing that there is to win. */
export function rewardBetween(before: Progress, after: Progress): string | undefined {
  if (hasWonAll(after) && !hasWonAll(before))
    return t('You have won everything. At the top of the tower, something has started to tick.');
  if (setsToOpen(after).length >= setsToOpen(before).length) return undefined;
  return t('{cogs, plural, one {# cog} other {# cogs}} found. Five trials have opened in the tower.', {
    cogs: cogsFound(after),
  });
}
