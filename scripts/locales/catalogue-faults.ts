import { lengthOf } from '#screens/wording';
import { keyOf, sourceLanguage } from '#words';
import {
  type CatalogueFile,
  fontHeader,
  headerOf,
  itemsOf,
  nameHeader,
  translationOf,
} from './catalogue-files.ts';
import type { Entry } from './entry.ts';
import { faces, lettersOf, missingGlyphs } from './fonts.ts';
import { formatFaults } from './icu.ts';

const quote = (text: string): string => JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);

function headerFaults(file: CatalogueFile): string[] {
  const font = headerOf(file, fontHeader);
  return [
    ...(headerOf(file, nameHeader) ? [] : [`Give the language's own name in the header ${nameHeader}.`]),
    ...(font === '' || Object.hasOwn(faces, font)
      ? []
      : [`${fontHeader} must be one of: ${Object.keys(faces).join(', ')}.`]),
  ];
}

/** Some texts go where nothing can grow, and their notes say so. */
function lengthFaults(text: string, notes: readonly string[]): string[] {
  const most = Number(/At most (\d+) letters/.exec(notes.join(' '))?.[1] ?? Number.POSITIVE_INFINITY);
  return lengthOf(text) > most ? [`there is room for ${most} letters, or half as many wide characters`] : [];
}

function isTag(name: string): boolean {
  try {
    return Intl.getCanonicalLocales(name)[0] === name;
  } catch {
    return false;
  }
}

/** What keeps a catalogue from being complete and sound, given the texts that the source and the maps have. */
export function catalogueFaults(file: CatalogueFile, entries: readonly Entry[]): string[] {
  const { tag } = file;
  if (!isTag(tag)) return ['Name the file by a language tag, such as de.po or pt-BR.po.'];
  // What a byte of another encoding is read as.
  if (file.po.toString().includes('\uFFFD')) return ['It is not UTF-8 text. Save it again as UTF-8.'];
  const items = itemsOf(file);
  const keys = new Set(entries.map(keyOf));
  const absent = entries.filter((entry) => !items.has(keyOf(entry))).map(({ english }) => english);
  const unused = [...items].filter(([key]) => !keys.has(key)).map(([, { msgid }]) => msgid);
  const [changed] = [...absent, ...unused];
  const texts = [...items.values()].map((item) => ({
    english: item.msgid,
    notes: item.extractedComments,
    text: tag === sourceLanguage ? item.msgid : translationOf(item),
  }));
  const [done, missing] = [texts.filter(({ text }) => text !== ''), texts.filter(({ text }) => text === '')];
  const letters = lettersOf(tag, [headerOf(file, nameHeader), ...done.map(({ text }) => text)]);
  const lacking = missingGlyphs(faces[headerOf(file, fontHeader)], letters);
  return [
    ...headerFaults(file),
    ...(changed ? [`It is out of date, as in ${quote(changed)}. Run npm run locales.`] : []),
    ...(missing[0] ? [`Not translated: ${missing.length}, such as ${quote(missing[0].english)}.`] : []),
    ...done.flatMap(({ english, text, notes }) =>
      [...formatFaults(english, text, tag), ...lengthFaults(text, notes)].map(
        (fault) => `In ${quote(text)}, ${fault}.`,
      ),
    ),
    ...(lacking.length > 0 ? [`Its font has no glyph for: ${lacking.join(' ')}`] : []),
  ];
}
