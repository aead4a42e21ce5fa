import type { JSX } from 'preact';
import type { BestTime } from '#saves/records';
import { msgIn, t } from '#words';
import { formatTime } from './wording';

/** Such as "Best time" or, if it was set on an earlier version of the level, "Old assisted time". */
export function nameOfTime({ category, isOlder }: Omit<BestTime, 'ticks'>): string {
  if (category === 'assisted') return isOlder ? t('Old assisted time') : t('Best assisted time');
  return isOlder ? t('Old time') : t('Best time');
}

// Translators: a tag before a time that was set on an older level or with assists. At most 8 letters.
const marks = { older: msgIn('time', 'old'), assisted: msgIn('time', 'assist') };

/** A time, with a word before it unless it is a plain one on today's level. */
export function MarkedTime({ time }: { readonly time: BestTime }): JSX.Element {
  const mark = time.isOlder ? t(marks.older) : time.category === 'assisted' && t(marks.assisted);
  return (
    <span class="marked-time">
      {mark && <small>{mark} </small>}
      {formatTime(time.ticks)}
    </span>
  );
}
