import type { JSX } from 'preact';
import type { BestTime } from '#saves/records';
import { formatTime } from './wording';

/** Such as "Best time" or, if it was set on an earlier version of the level, "Old assisted time". */
export function nameOfTime({ category, isOlder }: Omit<BestTime, 'ticks'>): string {
  return `${isOlder ? 'Old' : 'Best'} ${category === 'assisted' ? 'assisted ' : ''}time`;
}

/** A time, with a word before it unless it is a plain one on today's level. */
export function MarkedTime({ time }: { readonly time: BestTime }): JSX.Element {
  const mark = time.isOlder ? 'old' : time.category === 'assisted' && 'assist';
  return (
    <span class="marked-time">
      {mark && <small>{mark} </small>}
      {formatTime(time.ticks)}
    </span>
  );
}
