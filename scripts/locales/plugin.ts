import { createHash } from 'node:crypto';
import { lookup } from 'mrmime';
import type { Plugin } from 'vite';
import { type Language, pseudoLanguage, sourceLanguage } from '../../src/shared/words/languages.ts';
import {
  type CatalogueFile,
  fontHeader,
  headerOf,
  itemsOf,
  nameHeader,
  readCatalogues,
  translationsOf,
} from './catalogue-files.ts';
import { cutFont, faces, lettersOf } from './fonts.ts';
import { pseudo } from './pseudo.ts';

interface Built {
  readonly language: Language;
  /** What makes each of its files, by its path beside the page. */
  readonly files: Readonly<Record<string, () => string | Promise<Buffer>>>;
}

function build(tag: string, name: string, translations: Record<string, string>, fontName = ''): Built {
  const json = JSON.stringify(translations);
  // The names are fixed so that the main process can find them. The query keeps a browser's cache fresh.
  const query = `?${createHash('sha256')
    .update(json + fontName)
    .digest('hex')
    .slice(0, 8)}`;
  const [catalogue, fontFile] = [`locales/${tag}.json`, `locales/${tag}.woff`];
  const language = { tag, name, catalogue: catalogue + query };
  const face = faces[fontName];
  if (!face) return { language, files: { [catalogue]: () => json } };
  const letters = lettersOf(tag, [name, ...Object.values(translations)]);
  return {
    language: { ...language, font: { url: fontFile + query, leading: face.leading } },
    files: { [catalogue]: () => json, [fontFile]: () => cutFont(face, tag, letters) },
  };
}

function buildFrom(file: CatalogueFile): Built[] {
  const name = headerOf(file, nameHeader) || file.tag;
  if (file.tag !== sourceLanguage)
    return [build(file.tag, name, translationsOf(file), headerOf(file, fontHeader))];
  const lengthened = [...itemsOf(file)].map(([key, { msgid }]) => [key, pseudo(msgid)]);
  return [
    { language: { tag: file.tag, name }, files: {} },
    build(pseudoLanguage, pseudo(name), Object.fromEntries(lengthened)),
  ];
}

/** Turns each .po file in a folder into a catalogue and a font beside the page, and lists them in `LANGUAGES`. */
export function locales(folder: string): Plugin {
  const buildAll = (): Built[] => readCatalogues(folder).flatMap(buildFrom);
  const filesOf = (all: readonly Built[]) => new Map(all.flatMap(({ files }) => Object.entries(files)));
  let built: Built[] = [];
  return {
    name: 'locales',
    config() {
      built = buildAll();
      return { define: { LANGUAGES: JSON.stringify(built.map(({ language }) => language)) } };
    },
    async generateBundle() {
      for (const [fileName, make] of filesOf(built))
        this.emitFile({ type: 'asset', fileName, source: await make() });
    },
    configureServer({ middlewares }) {
      // Built afresh each time, so that reloading the page shows a translator's changes.
      middlewares.use('/locales', async ({ url = '' }, response, next) => {
        const path = `locales${url.replace(/\?.*/, '')}`;
        const make = filesOf(buildAll()).get(path);
        if (make) response.setHeader('content-type', lookup(path) ?? '').end(await make());
        else next();
      });
    },
  };
}
