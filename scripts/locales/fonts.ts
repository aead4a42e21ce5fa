/** The pixel fonts that a catalogue can name, and how each is cut down to one language's letters. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import opentype from 'opentype.js';

const require = createRequire(import.meta.url);
const fontverter: { convert(font: Buffer, to: 'woff'): Promise<Buffer> } = require('fontverter');

export interface Face {
  readonly package: string;
  readonly file: string;
  readonly licence: string;
  /** How many of its squares make an em. */
  readonly squares: number;
  /** Whether it draws ASCII too, so that a word with an accent in it is all in one style. */
  readonly hasLatin: boolean;
  /** The height of a line, in pixels of the picture. */
  readonly leading: number;
}

function fusion(region: string): Face {
  const name = `fusion-pixel-12px-proportional-${region}`;
  const file = `files/${name}-latin-400-normal.woff`;
  return {
    package: `@fontsource/${name}`,
    file,
    licence: 'LICENSE',
    squares: 12,
    hasLatin: false,
    leading: 14,
  };
}

/** By the name that a catalogue's `X-Font` header gives. */
export const faces: Readonly<Record<string, Face>> = {
  galmuri: {
    package: 'galmuri',
    file: 'dist/Galmuri9.ttf',
    licence: 'dist/LICENSE.txt',
    squares: 10,
    hasLatin: true,
    leading: 15,
  },
  'fusion-sc': fusion('sc'),
  'fusion-jp': fusion('jp'),
};

/** The font of every language, for whatever its own does not draw. */
export const baseFace = {
  package: '@fontsource/pixelify-sans',
  file: 'files/pixelify-sans-latin-400-normal.woff',
  licence: 'LICENSE',
};

type FontFile = Pick<Face, 'package' | 'file'>;

const opened = new Map<FontFile, opentype.Font>();

function open(face: FontFile): opentype.Font {
  const path = require.resolve(`${face.package}/package.json`).replace(/package\.json$/, face.file);
  const font =
    opened.get(face) ?? opentype.parse(new Uint8Array(readFileSync(path)).buffer, { lowMemory: true });
  opened.set(face, font);
  return font;
}

const ascii = String.fromCharCode(...Array.from({ length: 95 }, (_, at) => 32 + at));

/** Every character that these texts can put on the screen: in capitals too, and with the words that Intl adds. */
export function lettersOf(language: string, texts: readonly string[]): string[] {
  const months = Array.from({ length: 12 }, (_, month) => Date.UTC(2030, month, 15, 2 * month));
  const dates = new Intl.DateTimeFormat(language, {
    dateStyle: 'medium',
    timeStyle: 'short',
    timeZone: 'UTC',
  });
  const lists = (['conjunction', 'disjunction'] as const).map((type) =>
    new Intl.ListFormat(language, { type }).format(['a', 'b', 'c']),
  );
  const percent = new Intl.NumberFormat(language, { style: 'percent' }).format(1234567.89);
  const all = [ascii, ...texts, ...months.map((month) => dates.format(month)), ...lists, percent].join('');
  return [...new Set(all + all.toLocaleUpperCase(language) + all.toLocaleLowerCase(language))].sort();
}

/** The same measures as in scripts/font.ts: eleven pixels to the em, and the baseline of Pixelify Sans. */
const pixel = 100;
const metrics = { unitsPerEm: 11 * pixel, ascender: 1012, descender: -308 };
/** These faces are taller than Pixelify Sans. A pixel lower, they sit in the middle of its line. */
const drop = pixel;

/** A face's letter at the size at which one square is one pixel, unless it has none that lands on whole pixels. */
function glyphOf(face: Face, letter: string): opentype.Glyph | undefined {
  const font = open(face);
  if (!font.charToGlyphIndex(letter) || (!face.hasLatin && ascii.includes(letter))) return undefined;
  const source = font.charToGlyph(letter);
  const scale = (pixel * face.squares) / font.unitsPerEm;
  const path = new opentype.Path();
  const advanceWidth = (source.advanceWidth ?? 0) * scale;
  if (advanceWidth % pixel !== 0) return undefined;
  for (const command of source.path.commands) {
    if (command.type === 'Z') continue;
    const [x, y] = [command.x * scale, command.y * scale - drop];
    if (x % pixel !== 0 || y % pixel !== 0) return undefined;
    if (command.type === 'M') path.moveTo(x, y);
    else path.lineTo(x, y);
  }
  const unicode = letter.codePointAt(0) ?? 0;
  return new opentype.Glyph({
    name: `u${unicode.toString(16).padStart(4, '0')}`,
    unicode,
    advanceWidth,
    path,
  });
}

/** The letters that would fall back on one of the system's fonts. */
export function missingGlyphs(face: Face | undefined, letters: readonly string[]): string[] {
  const isInBase = (letter: string): boolean =>
    !face?.hasLatin && open(baseFace).charToGlyphIndex(letter) > 0;
  return letters.filter(
    (letter) => /\S/.test(letter) && !isInBase(letter) && !(face && glyphOf(face, letter)),
  );
}

/** A WOFF of just these letters. It takes a name of its own, as the Open Font License asks of a changed font. */
export function cutFont(face: Face, language: string, letters: readonly string[]): Promise<Buffer> {
  const font = new opentype.Font({
    familyName: `Pushdown ${language}`,
    styleName: 'Regular',
    copyright: open(face).getEnglishName('copyright'),
    license: 'SIL Open Font License, Version 1.1',
    ...metrics,
    glyphs: [
      new opentype.Glyph({ name: '.notdef', advanceWidth: 6 * pixel, path: new opentype.Path() }),
      ...letters.flatMap((letter) => glyphOf(face, letter) ?? []),
    ],
  });
  return fontverter.convert(Buffer.from(font.toArrayBuffer()), 'woff');
}
