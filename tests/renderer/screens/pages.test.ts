import fc from 'fast-check';
import { expect, it } from 'vitest';
import { pagesOf } from '#screens/hud/pages';
import { verbatim } from '#words';

const textsOf = (text) => pagesOf({ text: verbatim(text) }).map((page) => page.text);

it('leaves a short sign as it is', () => {
  const sign = { text: 'Press {jump}\nnow.' };
  expect(pagesOf({ text: verbatim(sign.text) })).toEqual([sign]);
});

it('numbers the pages of a long sign, and ends each after a sentence', () => {
  const sentence = 'The furnace has been cold for a hundred years, and nobody knows why.';
  expect(pagesOf({ text: verbatim(new Array(3).fill(sentence).join(' ')) })).toEqual([
    { title: '1/2', text: `${sentence} ${sentence}` },
    { title: '2/2', text: sentence },
  ]);
});

it('fits half as many Chinese characters on a page, and starts none with a closing mark', () => {
  const sentence = `${'炉'.repeat(49)}。`;
  expect(textsOf(sentence.repeat(2))).toEqual([sentence, sentence]);
  expect(textsOf(`${'炉'.repeat(80)}」冷`)).toEqual(['炉'.repeat(79), '炉」冷']);
});

it('turns the page after four lines', () => {
  expect(textsOf('a\nb\nc\nd\ne')).toEqual(['a\nb\nc\nd', 'e']);
});

it('loses no character, and splits no action or symbol', () => {
  const piece = fc.constantFrom(
    'word',
    ' ',
    '. ',
    '\n',
    '{jump}',
    '炉'.repeat(90),
    '𠮷'.repeat(70),
    'x'.repeat(159),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      const text = pieces.join('').trim();
      const pages = textsOf(text);
      expect(pages.join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
      for (const page of pages.map((each) => each.replaceAll('{jump}', 'J'))) {
        expect(page).not.toMatch(/[{}\p{Surrogate}]/u);
        expect([...page].length).toBeLessThanOrEqual(160);
      }
    }),
    { seed: 1 },
  );
});
