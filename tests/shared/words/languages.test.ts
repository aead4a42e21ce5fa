import { expect, test } from 'vitest';
import { chooseLanguage } from '#words';

const available = ['en', 'en-XA', 'es', 'ja', 'pt-BR', 'pt-PT', 'vi', 'zh-Hans'];

test.each([
  [['zh-CN'], 'zh-Hans'],
  [['zh'], 'zh-Hans'],
  [['zh-Hans-SG'], 'zh-Hans'],
  [['zh-TW', 'ja-JP'], 'ja'],
  [['es-419'], 'es'],
  [['pt-PT'], 'pt-PT'],
  [['pt'], 'pt-BR'],
  [['en-AU', 'vi'], 'en'],
  [['C', '', 'vi_VN.UTF-8'], 'vi'],
  [['de'], 'en'],
])('a system in %j gets %s', (system, expected) => {
  expect(chooseLanguage(null, system, available)).toBe(expected);
});

test('a choice comes before the system, unless the game lacks that language', () => {
  expect(['es', 'de'].map((choice) => chooseLanguage(choice, ['ja'], available))).toEqual(['es', 'ja']);
});
