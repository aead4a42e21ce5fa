import { kinds } from '#game/world/kinds';
import { openCustomMap } from '#host/custom-level';
import type { Host, LoadedLevel, OpenedMap } from '#host/host';
import { customPrefix } from '#level/level-id';
import { describeProblem } from '#level/problem';
import { readLevel } from '#level/read-level';
import type { ReadFile } from '#level/tiled/linked-files';
import { formatList, t } from '#words';

function byId(urls: Record<string, string>): Map<string, string> {
  return new Map(Object.entries(urls).map(([path, url]) => [path.replace(/^.*\/|\.\w+$/g, ''), url]));
}

// These are fetched rather than imported, since a browser never tries a failed import again.
const maps = byId(
  import.meta.glob<string>('../../../resources/levels/*.tmx', {
    query: '?url',
    import: 'default',
    eager: true,
  }),
);
const routes = byId(
  import.meta.glob<string>('../../../resources/routes/*.replay', {
    query: '?url',
    import: 'default',
    eager: true,
  }),
);
const proofs = byId(
  import.meta.glob<string>('../../../resources/routes/proofs/*.replay', {
    query: '?url',
    import: 'default',
    eager: true,
  }),
);

/** Resolves to nothing if the file cannot be had just now. */
async function download(url: string): Promise<string | undefined> {
  try {
    const response = await fetch(url);
    return response.ok ? await response.text() : undefined;
  } catch {
    return undefined;
  }
}

async function fetchMap(id: string): Promise<{ path: string; read: ReadFile } | { problems: string[] }> {
  const url = maps.get(id);
  if (url === undefined) {
    return {
      problems: [
        t('There is no level "{id}". The game\'s own are {levels}.', { id, levels: formatList(maps.keys()) }),
      ],
    };
  }
  const text = await download(url);
  if (text === undefined) {
    return { problems: [t('The level could not be downloaded. Check your connection, and try again.')] };
  }
  const path = `${id}.tmx`;
  return { path, read: (each) => (each === path ? text : undefined) };
}

/** Every level there is to play: those in the bundle, and the player's own. */
export class Library {
  /** Holds only what has arrived whole, so that a download that failed or hung is tried again. */
  private readonly bundled = new Map<string, LoadedLevel>();

  constructor(private readonly host: Pick<Host, 'readCustomLevel' | 'openMap'>) {}

  async load(id: string): Promise<LoadedLevel> {
    if (id.startsWith(customPrefix)) return this.host.readCustomLevel(id);
    // The id may have been typed, after `--level` or `?level=`.
    const name = id.toLowerCase();
    return this.bundled.get(name) ?? this.readBundled(name);
  }

  async openMap(id: string): Promise<OpenedMap> {
    if (id.startsWith(customPrefix)) return this.host.openMap(id);
    const file = await fetchMap(id.toLowerCase());
    return 'problems' in file ? file : openCustomMap(file.path, file.read, () => undefined);
  }

  /** The text of the replay that finishes a bundled level. */
  async route(id: string): Promise<string | undefined> {
    const url = routes.get(id);
    return url && download(url);
  }

  /** The text of the replay that also takes every cog. */
  async proof(id: string): Promise<string | undefined> {
    const url = proofs.get(id);
    return url && download(url);
  }

  private async readBundled(id: string): Promise<LoadedLevel> {
    const file = await fetchMap(id);
    if ('problems' in file) return file;
    const { level, problems } = readLevel(file.path, file.read, kinds);
    // The game's own levels have no problems, so something else was served, such as a network's login page.
    if (!level) return { problems: problems.map(describeProblem) };
    const loaded = { level };
    this.bundled.set(id, loaded);
    return loaded;
  }
}
