import { basename, dirname, extname, isAbsolute, join, normalize } from 'pathe';
import { kitFile } from '../kit';
import { maxFileBytes, maxLinkedFiles, maxMegabytes } from '../limits';
import { LimitFault, MapFault, quoted } from '../problem';
import { type DocumentKind, parseDocument, type TiledDocument } from './document';

/** Gives the text of a file, or undefined if there is none. */
export type ReadFile = (path: string) => string | undefined;

const extensions = { tileset: ['.tsj', '.tsx', '.json', '.xml'], template: ['.tx', '.tj', '.json'] };

/** The one way from a map to other files. It opens tilesets and templates, each once, within the limits. */
export class LinkedFiles {
  private readonly opened = new Map<string, unknown>();
  private size = 0;

  constructor(private readonly read: ReadFile) {}

  openMap(path: string): TiledDocument<'map'> {
    const source = this.read(path);
    if (source === undefined) throw new MapFault('The file cannot be read.', 'Check its name and folder.');
    return this.parse('map', source);
  }

  /** Opens what the file at `from` names as `link`. The game's own tileset and templates are never missing. */
  follow<Kind extends keyof typeof extensions>(kind: Kind, from: string, link: string): TiledDocument<Kind> {
    const path = resolveLink(from, link);
    const key = `${kind} ${path}`;
    if (!this.opened.has(key)) {
      if (this.opened.size === maxLinkedFiles) {
        throw new LimitFault(`It names over ${maxLinkedFiles} tilesets and templates.`, 'Use fewer.');
      }
      // Stays undefined if opening fails, so that a broken file is read once and not once for each use.
      this.opened.set(key, undefined);
      this.opened.set(key, this.parse(kind, this.sourceOf(kind, path)));
    }
    const document = this.opened.get(key) as TiledDocument<Kind> | undefined;
    if (!document) throw new MapFault(`The ${kind} ${quoted(link)} cannot be read.`, 'Mend that file first.');
    return document;
  }

  private sourceOf(kind: keyof typeof extensions, path: string): string {
    const name = quoted(basename(path));
    // Opening a network share would make the computer log in to whichever host the map names.
    if (path.startsWith('//') || !extensions[kind].includes(extname(path).toLowerCase())) {
      throw new MapFault(
        `${name} is not a ${kind} that the game will open.`,
        `Use a file on this computer that ends in ${extensions[kind].join(' or ')}.`,
      );
    }
    const source = this.read(path) ?? kitFile(basename(path).toLowerCase());
    if (source !== undefined) return source;
    throw new MapFault(`The ${kind} ${name} is missing.`, 'Put it where the map expects it, or embed it.');
  }

  private parse<Kind extends DocumentKind>(kind: Kind, source: string): TiledDocument<Kind> {
    this.size += source.length;
    if (this.size > maxFileBytes) throw oversized();
    return parseDocument(kind, source);
  }
}

export function oversized(): LimitFault {
  return new LimitFault(`It holds more than ${maxMegabytes} MB.`, 'Use fewer layers, or split the level.');
}

export function resolveLink(from: string, link: string): string {
  return isAbsolute(link) ? normalize(link) : join(dirname(from), link);
}
