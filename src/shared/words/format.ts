import { formats } from '@lingui/core';
import { language } from './translate';

export function formatNumber(value: number, options?: Intl.NumberFormatOptions): string {
  return formats.number(language(), value, options);
}

/** A share from 0 to 1, such as "80%". */
export function formatPercent(share: number): string {
  return formatNumber(share, { style: 'percent' });
}

/** Such as "a, b and c", or "a, b or c". */
export function formatList(items: Iterable<string>, joint: 'and' | 'or' = 'and'): string {
  const type = joint === 'and' ? 'conjunction' : 'disjunction';
  // The game's English is British, which puts no comma before the last item.
  return new Intl.ListFormat(language() === 'en' ? 'en-GB' : language(), { type }).format(items);
}

export function formatDate(date: Date | number, options: Intl.DateTimeFormatOptions): string {
  return new Intl.DateTimeFormat(language(), options).format(date);
}
