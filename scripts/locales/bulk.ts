/** Translating many texts at once, outside a .po editor. Each text goes by a short id, to save repeating it. */
import { fnv } from '#shared/fnv';
import { type CatalogueFile, itemsOf, translationOf } from './catalogue-files.ts';
import { formatFaults } from './icu.ts';

/** A line of JSON for each text that has no translation. */
export function missingFrom(file: CatalogueFile): string[] {
  return [...itemsOf(file)]
    .filter(([, item]) => translationOf(item) === '')
    .map(([key, { msgid, msgctxt, msgstr, extractedComments, references }]) =>
      JSON.stringify({
        id: fnv(key),
        english: msgid,
        context: msgctxt || undefined,
        note: extractedComments.join(' ') || undefined,
        earlier: msgstr[0] || undefined,
        in: references[0]?.replace(/^.*\//, ''),
      }),
    );
}

/** Puts each sound translation in the catalogue, and says why any other was left out. */
export function mergeInto(file: CatalogueFile, translations: Readonly<Record<string, unknown>>): string[] {
  const items = new Map([...itemsOf(file)].map(([key, item]) => [fnv(key), item]));
  return Object.entries(translations).flatMap(([id, text]) => {
    const item = items.get(id);
    if (!item) return [`${id}: no text has this id`];
    if (typeof text !== 'string' || text.trim() === '') return [`${id}: it is empty`];
    const faults = formatFaults(item.msgid, text, file.tag);
    if (faults.length === 0) Object.assign(item, { msgstr: [text.normalize()], flags: {} });
    return faults.map((fault) => `${id}: ${fault}`);
  });
}
