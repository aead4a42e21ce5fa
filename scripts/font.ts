// Writes the few glyphs that are laid over Pixelify Sans, whose B reads as a G, C as an O, and 5 as an 8.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import opentype from 'opentype.js';

/** Each glyph's rows, separated by bars. The numerals are all of one width, so that a timer stands still. */
const glyphs = {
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
  '%': 'xx  x|xx  x|   x |  x  | x   |x  xx|x  xx',
  '(': ' x|x |x |x |x |x |x | x',
  ')': 'x | x| x| x| x| x| x|x ',
  B: 'xxxx |x   x|x   x|xxxx |x   x|x   x|xxxx ',
  C: ' xxx |x   x|x    |x    |x    |x   x| xxx ',
  E: 'xxxxx|x    |x    |xxxx |x    |x    |xxxxx',
  F: 'xxxxx|x    |x    |xxxx |x    |x    |x    ',
  G: ' xxx |x   x|x    |x  xx|x   x|x   x| xxx ',
  J: '    x|    x|    x|    x|x   x|x   x| xxx ',
  T: 'xxxxx|  x  |  x  |  x  |  x  |  x  |  x  ',
  Z: 'xxxxx|    x|   x |  x  | x   |x    |xxxxx',
  c: '     |     | xxxx|x    |x    |x    | xxxx',
  e: '     |     | xxx |x   x|xxxxx|x    | xxxx',
  f: '  xx| x  |xxxx| x  | x  | x  | x  ',
  j: ' x|  | x| x| x| x| x| x|x ',
};

/** In font units. Like Pixelify Sans, it has eleven pixels to the em. */
const pixel = 100;
const capitalHeight = 7;
const sideBearing = 70;

function glyphOf(character: string, picture: string): opentype.Glyph {
  const rows = picture.split('|').reverse();
  const path = new opentype.Path();
  rows.forEach((row, fromBottom) => {
    const level = fromBottom + capitalHeight - rows.length;
    for (const { 0: run, index } of row.matchAll(/x+/g)) {
      const [left, right] = [sideBearing + index * pixel, sideBearing + (index + run.length) * pixel];
      path.moveTo(left, level * pixel);
      path.lineTo(right, level * pixel);
      path.lineTo(right, (level + 1) * pixel);
      path.lineTo(left, (level + 1) * pixel);
      path.close();
    }
  });
  const unicode = character.charCodeAt(0);
  const advanceWidth = (rows[0]?.length ?? 0) * pixel + sideBearing * 2;
  return new opentype.Glyph({
    name: `uni${unicode.toString(16).padStart(4, '0')}`,
    unicode,
    advanceWidth,
    path,
  });
}

const font = new opentype.Font({
  familyName: 'Pushdown Glyphs',
  styleName: 'Regular',
  unitsPerEm: 11 * pixel,
  // The same as those of Pixelify Sans, so that the two share a baseline.
  ascender: 1012,
  descender: -308,
  glyphs: [
    new opentype.Glyph({ name: '.notdef', advanceWidth: 6 * pixel, path: new opentype.Path() }),
    ...Object.entries(glyphs).map(([character, picture]) => glyphOf(character, picture)),
  ],
});

writeFileSync(
  join(import.meta.dirname, '../src/renderer/ui/glyphs.otf'),
  new Uint8Array(font.toArrayBuffer()),
);
