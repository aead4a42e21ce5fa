import type { TrialSet } from '#level/trials';
import type { Progress } from '#saves/progress';
import { cogsFound, setsToOpen } from '#saves/trial-progress';
import { t } from '#words';

/** For a set that is still shut. */
export function priceOf({ cogs }: TrialSet, progress: Progress): string {
  return t('Opens at {cogs, plural, one {# cog} other {# cogs}}. Find {more} more.', {
    cogs,
    more: cogs - cogsFound(progress),
  });
}

/** Nothing once every set is open. */
export function nextSetNote(progress: Progress): string | undefined {
  const [next] = setsToOpen(progress);
  if (!next) return undefined;
  return t('{more, plural, one {# more cog opens} other {# more cogs open}} the next five trials.', {
    more: next.cogs - cogsFound(progress),
  });
}
