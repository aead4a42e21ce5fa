import { basename } from 'pathe';
import { loadCustomLevel, missingLevel, openCustomMap } from '#host/custom-level';
import type { CustomLevel, Failure, LoadedLevel, OpenedMap, StoredMap } from '#host/host';
import { freeMapFileName } from '#host/map-file-name';
import { customPrefix, mapNameOf } from '#level/level-id';
import type { ReadFile } from '#level/tiled/linked-files';
import { fnv } from '#shared/fnv';
import { inSequence, msg, t } from '#words';
import { DroppedFiles } from './dropped-files';
import { type Shelf, whyNotStored, withShelf } from './level-database';

/** No dropped file has a folder in its name, so none can take the place of a level that was made here. */
const savedPrefix = `${customPrefix}saved/`;

const remedy = msg('Drop it on the page.');

/** The player's own levels on the web: those saved in the browser, and those dropped on the page. */
export class BrowserLevels {
  readonly dropped: DroppedFiles;

  constructor(private readonly tell: (text: string) => void) {
    this.dropped = new DroppedFiles(tell);
  }

  async list(): Promise<CustomLevel[]> {
    await this.dropped.restore();
    const saved = await withShelf('saved', 'readonly', (shelf) => shelf.names()).catch(() => []);
    return [
      ...saved.map((name) => ({ id: savedPrefix + name, name })),
      ...this.dropped.maps.map(droppedLevel),
    ].sort((one, other) => one.name.localeCompare(other.name, undefined, { numeric: true }));
  }

  async read(id: string): Promise<LoadedLevel> {
    const read = await this.filesOf(id);
    return read ? loadCustomLevel(id, mapNameOf(id), read) : missingLevel(id, t(remedy));
  }

  /** A dropped map is never saved over, since the browser cannot write to the file that it came from. */
  async open(id: string): Promise<OpenedMap> {
    const read = await this.filesOf(id);
    if (!read) return missingLevel(id, t(remedy));
    const path = mapNameOf(id);
    return openCustomMap(path, read, (text) =>
      savedName(id) ? { id, revision: revisionOf(text) } : undefined,
    );
  }

  async save(title: string, text: string, over: StoredMap | null): Promise<StoredMap | Failure> {
    try {
      const name = await withShelf('saved', 'readwrite', async (shelf) => {
        const own = over && savedName(over.id);
        const present = own ? await shelf.read(own) : undefined;
        const mayReplace =
          own && present !== undefined && (present === text || revisionOf(present) === over.revision);
        const name = mayReplace ? own : await freeName(shelf, title);
        shelf.write(name, text);
        return name;
      });
      return { id: savedPrefix + name, revision: revisionOf(text) };
    } catch (error) {
      return { failure: whyNotStored(error) };
    }
  }

  /** Keeps a level from a code, unless it is here already. If it cannot be stored, it lasts as long as the page. */
  async add(title: string, text: string): Promise<CustomLevel> {
    try {
      const name = await withShelf('saved', 'readwrite', async (shelf) => {
        for (const name of await shelf.names()) if ((await shelf.read(name)) === text) return name;
        const name = await freeName(shelf, title);
        shelf.write(name, text);
        return name;
      });
      return { id: savedPrefix + name, name };
    } catch (error) {
      this.tell(inSequence([whyNotStored(error), t('The level lasts until the page is closed.')]));
      const name = freeMapFileName(title, (each) => this.dropped.maps.includes(each));
      this.dropped.hold(name, text);
      return droppedLevel(name);
    }
  }

  async remove(id: string): Promise<void> {
    const name = savedName(id);
    try {
      await (name
        ? withShelf('saved', 'readwrite', (shelf) => shelf.remove(name))
        : this.dropped.remove(mapNameOf(id)));
    } catch (error) {
      this.tell(whyNotStored(error));
    }
  }

  /** The way to read a level's map and what it links to, if there is such a level. */
  private async filesOf(id: string): Promise<ReadFile | undefined> {
    const [path, name] = [mapNameOf(id), savedName(id)];
    if (name) {
      const text = await withShelf('saved', 'readonly', (shelf) => shelf.read(name)).catch(() => undefined);
      return text === undefined ? undefined : (each) => (each === path ? text : undefined);
    }
    await this.dropped.restore();
    if (!this.dropped.maps.includes(path)) return undefined;
    await this.dropped.refresh(path);
    return (each) => this.dropped.read(basename(each));
  }
}

export function droppedLevel(name: string): CustomLevel {
  return { id: customPrefix + name, name };
}

function savedName(id: string): string | undefined {
  return id.startsWith(savedPrefix) ? id.slice(savedPrefix.length) : undefined;
}

/** Not a stronger hash, because a transaction ends if it waits for the browser to make one. */
function revisionOf(text: string): string {
  return `${text.length}-${fnv(text)}`;
}

async function freeName(shelf: Shelf, title: string): Promise<string> {
  const names = new Set(await shelf.names());
  return freeMapFileName(title, (name) => names.has(name));
}
