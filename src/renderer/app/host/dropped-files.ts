import { maxFileBytes } from '#level/limits';
import { holdsMap, isLinkableFile, isMapFile } from '#level/map-files';
import { TextFileError } from '#shared/text-file';
import { textOf } from './browser-files';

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

/** The maps, tilesets and templates dropped on the page. A page is not told their folders, so they go by name. */
export class DroppedFiles {
  private readonly files = new Map<string, DroppedFile>();
  /** What each file held when it was last read, or why it could not be read. */
  private readonly contents = new Map<string, string | TextFileError>();

  /** Keeps those of `files` that are Tiled's, and gives their names. */
  async add(files: readonly DroppedFile[]): Promise<string[]> {
    const kept = files.filter(({ name }) => isMapFile(name) || isLinkableFile(name));
    for (const file of kept) {
      this.files.set(file.name, file);
      this.contents.delete(file.name);
    }
    await Promise.all(kept.map((file) => this.load(file)));
    return kept.map(({ name }) => name);
  }

  get maps(): string[] {
    return [...this.files.keys()].filter((name) => holdsMap(name, () => this.read(name)));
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

  private async load({ name, current }: DroppedFile): Promise<void> {
    try {
      this.contents.set(name, await textOf(await current(), maxFileBytes));
    } catch (error) {
      // A file that was moved or deleted since goes on playing as it last was.
      if ((error as Error).name === 'NotFoundError' && this.contents.has(name)) return;
      const unreadable = new TextFileError(`The browser cannot read ${name}.`, 'Drop it on the page again.');
      this.contents.set(name, error instanceof TextFileError ? error : unreadable);
    }
  }
}
