import { maxFileBytes } from '#level/limits';
import { holdsMap, isLinkableFile, isMapFile } from '#level/map-files';
import { TextFileError } from '#shared/text-file';
import { inSequence, t } from '#words';
import { textOf } from './browser-files';
import { whyNotStored, withShelf } from './level-database';

/** A file of a drop, and the way to get it as it is now. A `File` alone is fixed at the moment of the drop. */
export interface DroppedFile {
  readonly name: string;
  current(): Promise<File>;
}

/** Call it during the event: the browser empties the transfer afterwards. */
export function filesOfDrop(transfer: DataTransfer | null): DroppedFile[] {
  return [...(transfer?.items ?? [])].flatMap((item) => {
    const file = item.getAsFile();
    if (!file) return [];
    // A file that is not on the disk, such as a mail's attachment, has no entry.
    const entry = item.webkitGetAsEntry() as FileSystemFileEntry | null;
    const current = (): Promise<File> =>
      new Promise((resolve, reject) => (entry?.isFile ? entry.file(resolve, reject) : resolve(file)));
    return [{ name: file.name, current }];
  });
}

/**
 * The maps, tilesets and templates dropped on the page. A page is not told their folders, so they go by name.
 * A copy of each is kept in the browser, since a page loses its way to a file when it is reloaded.
 */
export class DroppedFiles {
  /** Those dropped since the page was loaded, which can be read again. */
  private readonly files = new Map<string, DroppedFile>();
  /** What each file held when it was last read, or why it could not be read. */
  private readonly contents = new Map<string, string | TextFileError>();
  private restored: Promise<void> | undefined;

  constructor(private readonly tell: (text: string) => void) {}

  /** Brings back the files of earlier visits. Where the browser allows no storage, there are none. */
  restore(): Promise<void> {
    this.restored ??= withShelf('dropped', 'readonly', async (shelf) => {
      for (const name of await shelf.names()) this.hold(name, (await shelf.read(name)) ?? '');
    }).catch(() => {});
    return this.restored;
  }

  /** Has a file for as long as the page lasts. */
  hold(name: string, text: string): void {
    this.contents.set(name, text);
  }

  /** Keeps those of `files` that are Tiled's, and gives their names. */
  async add(files: readonly DroppedFile[]): Promise<string[]> {
    await this.restore();
    const kept = files.filter(({ name }) => isMapFile(name) || isLinkableFile(name));
    for (const file of kept) {
      this.files.set(file.name, file);
      this.contents.delete(file.name);
    }
    await Promise.all(kept.map((file) => this.load(file)));
    return kept.map(({ name }) => name);
  }

  async remove(name: string): Promise<void> {
    this.files.delete(name);
    this.contents.delete(name);
    await withShelf('dropped', 'readwrite', (shelf) => shelf.remove(name));
  }

  get maps(): string[] {
    return [...this.contents.keys()].filter((name) => holdsMap(name, () => this.read(name)));
  }

  /** Reads a map again, and every file that it might use, in case they were saved since. */
  async refresh(map: string): Promise<void> {
    const used = [...this.files.values()].filter(({ name }) => name === map || isLinkableFile(name));
    await Promise.all(used.map((file) => this.load(file)));
  }

  read(name: string): string | undefined {
    const content = this.contents.get(name);
    if (content instanceof TextFileError) throw content;
    return content;
  }

  private async keep(name: string, text: string): Promise<void> {
    if (this.contents.get(name) === text) return;
    this.hold(name, text);
    await withShelf('dropped', 'readwrite', (shelf) => shelf.write(name, text)).catch((error: unknown) =>
      this.tell(inSequence([whyNotStored(error), t('{name} lasts until the page is closed.', { name })])),
    );
  }

  private async load({ name, current }: DroppedFile): Promise<void> {
    try {
      await this.keep(name, await textOf(await current(), maxFileBytes));
    } catch (error) {
      // A file that was moved or deleted since goes on playing as it last was.
      if ((error as Error).name === 'NotFoundError' && this.contents.has(name)) return;
      const unreadable = new TextFileError(
        t('The browser cannot read {name}.', { name }),
        t('Drop it on the page again.'),
      );
      this.contents.set(name, error instanceof TextFileError ? error : unreadable);
    }
  }
}
