import { afterEach, expect, test } from 'vitest';
import { formatList, formatPercent, keyOf, msg, msgIn, setLanguage, t } from '#words';

afterEach(() => setLanguage('en', {}));

const cogs = '{count, plural, one {# cog} other {# cogs}}';

test('with no catalogue, the English is filled in', () => {
  expect([1, 1200].map((count) => t(cogs, { count }))).toEqual(['1 cog', '1,200 cogs']);
});

test('a message that was marked earlier is in the language of the moment', () => {
  const found = msg('Found {what}', { what: msg(cogs, { count: 2 }) });
  setLanguage('es', { 'Found {what}': '{what}: hallados', [cogs]: '{count, plural, other {# engranajes}}' });
  expect(t(found)).toBe('2 engranajes: hallados');
});

test('a context keeps two meanings apart', () => {
  setLanguage('es', { Key: 'Llave', [keyOf(msgIn('keyboard', 'Key'))]: 'Tecla' });
  expect([t('Key'), t(msgIn('keyboard', 'Key')), t(msgIn('music', 'Key'))]).toEqual([
    'Llave',
    'Tecla',
    'Key',
  ]);
});

test('a placeholder with no value is left for a prompt', () => {
  expect(t('Hold {jump} for {count} s', { count: 0 })).toBe('Hold {jump} for 0 s');
});

test.each(['C:\\x64\\u0041', "{count} '{' #", '$& $1'])('the value %s stays as it is', (name) => {
  expect(t('Saved {name}.', { name })).toBe(`Saved ${name}.`);
});

test('lists and numbers follow the language', () => {
  expect(formatList(['a', 'b', 'c'], 'or')).toBe('a, b or c');
  setLanguage('es', {});
  expect([formatList(['a', 'b', 'c']), formatPercent(0.8)]).toEqual(['a, b y c', '80\u00a0%']);
});
