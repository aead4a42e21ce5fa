import { basename, dirname, extname, isAbsolute, join, normalize } from 'pathe';
import { formatList, t } from '#words';
import { TextFileError } from '../../text-file';
import { kitFile } from '../kit';
import { maxFileBytes, maxLinkedFiles, maxMegabytes } from '../limits';
import { linkEndings } from '../map-files';
import type { ObjectForm } from '../object-form';
import { LimitFault, MapFault, quoted } from '../problem';
import { type DocumentKind, documentNames, parseDocument, type TiledDocument } from './document';

/** Gives the text of a file, or undefined if there is none. Throws a `TextFileError` if it is not fit to read. */
export type ReadFile = (path: string) => string | undefined;

/** The one way from a map to other files. It opens tilesets and templates, each once, within the limits. */
export class LinkedFiles {
  private readonly opened = new Map<string, unknown>();
  private size = 0;

  constructor(
    private readonly mapPath: string,
    private readonly readFile: ReadFile,
    private readonly forms: readonly ObjectForm[],
  ) {}

  openMap(): TiledDocument<'map'> {
    const source = this.read(this.mapPath);
    if (source === undefined)
      throw new MapFault(t('The file cannot be read.'), t('Check its name and folder.'));
    return this.parse('map', source);
  }

  /** Opens what the file at `from` names as `link`. The game's own tileset and templates are never missing. */
  follow<Kind extends keyof typeof linkEndings>(kind: Kind, from: string, link: string): TiledDocument<Kind> {
    const path = resolveLink(from, link);
    const key = `${kind} ${path}`;
    if (!this.opened.has(key)) {
      if (this.opened.size === maxLinkedFiles) {
        throw new LimitFault(
          t('It names over {maxLinkedFiles} tilesets and templates.', { maxLinkedFiles }),
          t('Use fewer.'),
        );
      }
      // Stays undefined if opening fails, so that a broken file is read once and not once for each use.
      this.opened.set(key, undefined);
      this.opened.set(key, this.parse(kind, this.sourceOf(kind, path)));
    }
    const document = this.opened.get(key) as TiledDocument<Kind> | undefined;
    if (!document)
      throw new MapFault(
        t('The {kind} {link} cannot be read.', { kind: documentNames[kind], link: quoted(link) }),
        t('Fix that file first.'),
      );
    return document;
  }

  private sourceOf(kind: keyof typeof linkEndings, path: string): string {
    const name = quoted(basename(path));
    if (!linkEndings[kind].includes(extname(path).toLowerCase())) {
      throw new MapFault(
        t('{name} is not a {kind} that the game will open.', { name, kind: documentNames[kind] }),
        t('Use a file that ends in {list}.', { list: formatList(linkEndings[kind], 'or') }),
      );
    }
    const isRemote = isOnAnotherShare(path, this.mapPath);
    const source =
      (isRemote ? undefined : this.read(path)) ?? kitFile(basename(path).toLowerCase(), this.forms);
    if (source !== undefined) return source;
    throw isRemote
      ? new MapFault(
          t('The {kind} {name} is on another network share.', { kind: documentNames[kind], name }),
          t('Put it beside the map, or embed it.'),
        )
      : new MapFault(
          t('The {kind} {name} is missing.', { kind: documentNames[kind], name }),
          t('Put it where the map expects it, or embed it.'),
        );
  }

  private read(path: string): string | undefined {
    try {
      return this.readFile(path);
    } catch (error) {
      throw error instanceof TextFileError ? new MapFault(error.what, error.remedy) : error;
    }
  }

  private parse<Kind extends DocumentKind>(kind: Kind, source: string): TiledDocument<Kind> {
    this.size += source.length;
    if (this.size > maxFileBytes) throw oversized();
    return parseDocument(kind, source);
  }
}

export function oversized(): LimitFault {
  return new LimitFault(
    t('It holds more than {maxMegabytes} MB.', { maxMegabytes }),
    t('Use fewer layers, or split the level.'),
  );
}

export function resolveLink(from: string, link: string): string {
  return isAbsolute(link) ? normalize(link) : join(dirname(from), link);
}

/**
 * Opening a network share makes the computer log in to its host. So a file may lead only to the share
 * that it is on itself, which the player chose. Windows shows WSL's files as a share too.
 */
export function isOnAnotherShare(path: string, from: string): boolean {
  const share = shareOf(path);
  return share !== undefined && share !== shareOf(from);
}

function shareOf(path: string): string | undefined {
  return /^\/\/(?:[?.]\/unc\/)?[^/]*\/?[^/]*/.exec(normalize(path).toLowerCase())?.[0];
}
