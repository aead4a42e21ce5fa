import { formats } from '@lingui/core';
import { language, t } from './translate';

export function formatNumber(value: number, options?: Intl.NumberFormatOptions): string {
  return formats.number(language(), value, options);
}

/** A share from 0 to 1, such as "80%". */
export function formatPercent(share: number): string {
  return formatNumber(share, { style: 'percent' });
}

const listStyles = {
  and: { type: 'conjunction' },
  or: { type: 'disjunction' },
  none: { type: 'conjunction', style: 'narrow' },
} satisfies Record<string, Intl.ListFormatOptions>;

/** Such as "a, b and c", "a, b or c" or "a, b, c". */
export function formatList(items: Iterable<string>, joint: keyof typeof listStyles = 'and'): string {
  // The game's English is British, which puts no comma before the last item.
  return new Intl.ListFormat(language() === 'en' ? 'en-GB' : language(), listStyles[joint]).format(items);
}

/** Whole sentences, one after another. Empty ones are left out. */
export function inSequence(sentences: readonly string[]): string {
  const [opening = '', ...rest] = sentences.filter((sentence) => sentence !== '');
  // Translators: two whole sentences. Leave the space out if your language has none between them.
  return rest.reduce((first, second) => t('{first} {second}', { first, second }), opening);
}

export function formatDate(date: Date | number, options: Intl.DateTimeFormatOptions): string {
  return new Intl.DateTimeFormat(language(), options).format(date);
}
