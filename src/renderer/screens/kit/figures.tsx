import type { JSX } from 'preact';
import { PixelArt } from './pixel-art';

const glyphHeight = 7;

/** Each glyph's rows, separated by bars. */
const glyphs: Readonly<Record<string, string>> = {
  0: ' xxx |x   x|x   x|x   x|x   x|x   x| xxx ',
  1: '  x  | xx  |  x  |  x  |  x  |  x  | xxx ',
  2: ' xxx |x   x|    x|   x |  x  | x   |xxxxx',
  3: ' xxx |x   x|    x|  xx |    x|x   x| xxx ',
  4: '   x |  xx | x x |x  x |xxxxx|   x |   x ',
  5: 'xxxxx|x    |xxxx |    x|    x|x   x| xxx ',
  6: ' xxx |x    |x    |xxxx |x   x|x   x| xxx ',
  7: 'xxxxx|    x|   x |   x |  x  |  x  |  x  ',
  8: ' xxx |x   x|x   x| xxx |x   x|x   x| xxx ',
  9: ' xxx |x   x|x   x| xxxx|    x|    x| xxx ',
  ':': ' | |x| | |x| ',
  '.': ' | | | | | |x',
  '-': '   |   |   |xxx|   |   |   ',
  '/': '  x|  x| x | x | x |x  |x  ',
  '%': 'xx  x|xx  x|   x |  x  | x   |x  xx|x  xx',
};

/**
 * A time, count or percentage in numerals of our own, all of one width. The text face's 5 is hard to tell
 * from its 8, which matters in a best time.
 */
export function Figures({ text }: { readonly text: string }): JSX.Element {
  const characters = [...text].map((character) => glyphs[character]?.split('|'));
  const bitmap = Array.from({ length: glyphHeight }, (_, row) =>
    characters.map((glyph) => glyph?.[row] ?? '  ').join(' '),
  );
  return (
    <span class="figures" role="img" aria-label={text}>
      <PixelArt bitmap={bitmap} />
    </span>
  );
}
