import type { JSX } from 'preact';
import type { BestTime } from '#saves/records';
import { formatTime } from './wording';

/** Such as "Best time", or "Best assisted time on an earlier version". */
export function nameOfTime({ category, isOlder }: Omit<BestTime, 'ticks'>): string {
  return `Best ${category === 'assisted' ? 'assisted ' : ''}time${isOlder ? ' on an earlier version' : ''}`;
}

/** A time, with a word before it unless it is a plain one on today's level. */
export function MarkedTime({ time }: { readonly time: BestTime }): JSX.Element {
  const mark = time.isOlder ? 'old' : time.category === 'assisted' && 'assist';
  return (
    <span class="marked-time">
      {mark && <small>{mark} </small>}
      {formatTime(time.ticks, mark ? 1 : 2)}
    </span>
  );
}
