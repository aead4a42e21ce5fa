/** The .po files of resources/locales. The English one lists every text, and has no translations. */
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { distance } from 'fastest-levenshtein';
import PO from 'pofile';
import { keyOf } from '../../src/shared/words/message.ts';
import type { Entry } from './entry.ts';

type Item = PO['items'][number];

export interface CatalogueFile {
  /** The file's name, which is a BCP 47 tag. */
  readonly tag: string;
  readonly po: PO;
}

export const nameHeader = 'X-Language-Name';
export const fontHeader = 'X-Font';

/** An editor may have saved it with a byte-order mark, CRLF or decomposed accents. */
export function parseCatalogue(tag: string, text: string): CatalogueFile {
  return {
    tag,
    po: PO.parse(
      text
        .replace(/^\uFEFF/, '')
        .replace(/\r\n?/g, '\n')
        .normalize(),
    ),
  };
}

export function readCatalogues(folder: string): CatalogueFile[] {
  return readdirSync(folder)
    .filter((name) => /\.po$/i.test(name))
    .sort()
    .map((name) =>
      parseCatalogue(basename(name).slice(0, -'.po'.length), readFileSync(join(folder, name), 'utf8')),
    );
}

export function writeCatalogue(folder: string, { tag, po }: CatalogueFile): void {
  writeFileSync(join(folder, `${tag}.po`), po.toString());
}

export function headerOf({ po }: CatalogueFile, name: string): string {
  return po.headers[name]?.trim() ?? '';
}

export function itemsOf({ po }: CatalogueFile): Map<string, Item> {
  const current = po.items.filter(({ obsolete }) => !obsolete);
  return new Map(current.map((item) => [keyOf({ english: item.msgid, context: item.msgctxt }), item]));
}

/** Empty until it is translated. A fuzzy translation is only a guess, so it does not count. */
export function translationOf({ msgstr: [text = ''], flags }: Item): string {
  return flags.fuzzy || text.trim() === '' ? '' : text;
}

export function translationsOf(file: CatalogueFile): Record<string, string> {
  const all = [...itemsOf(file)].map(([key, item]) => [key, translationOf(item)]);
  return Object.fromEntries(all.filter(([, text]) => text !== ''));
}

/** The catalogue with just these entries. Where the English was reworded, its old translation stays as fuzzy. */
export function updated(file: CatalogueFile, entries: readonly Entry[]): CatalogueFile {
  const old = itemsOf(file);
  const keys = new Set(entries.map(keyOf));
  const dropped = [...old].filter(([key, { msgstr }]) => !keys.has(key) && msgstr[0]).map(([, item]) => item);
  const items = entries.map((entry) => {
    const { english, context, notes, places } = entry;
    const same = old.get(keyOf(entry));
    const earlier = same ?? dropped.find(({ msgid }) => distance(msgid, english) < english.length / 3);
    return Object.assign(new PO.Item(), {
      msgid: english,
      msgctxt: context ?? null,
      extractedComments: [...notes],
      references: [...places],
      msgstr: earlier?.msgstr ?? [''],
      comments: earlier?.comments ?? [],
      flags: same?.flags ?? (earlier ? { fuzzy: true } : {}),
    });
  });
  const given = Object.entries({ ...file.po.headers, Language: file.tag }).filter(([, value]) => value);
  const headers = { ...Object.fromEntries(given), 'Content-Type': 'text/plain; charset=UTF-8' };
  return { tag: file.tag, po: Object.assign(new PO(), { comments: file.po.comments, headers, items }) };
}
