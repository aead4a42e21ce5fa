import { describeProblem } from '#level/problem';
import { readLevel } from '#level/read-level';
import { customPrefix, type Host, type LoadedLevel } from '#shared/host';

type Files = Record<string, () => Promise<string>>;

/** Each file is a chunk of its own, fetched when it is first wanted. */
function byId(files: Files): Map<string, () => Promise<string>> {
  return new Map(Object.entries(files).map(([path, load]) => [path.replace(/^.*\/|\.\w+$/g, ''), load]));
}

const maps = byId(
  import.meta.glob<string>('../../../resources/levels/*.tmx', { query: '?raw', import: 'default' }),
);
const routes = byId(
  import.meta.glob<string>('../../../resources/routes/*.replay', { query: '?raw', import: 'default' }),
);

/** Every level there is to play: those in the bundle, and the player's own. */
export class Library {
  private readonly bundled = new Map<string, Promise<LoadedLevel>>();

  constructor(private readonly host: Pick<Host, 'readCustomLevel'>) {}

  load(id: string): Promise<LoadedLevel> {
    if (id.startsWith(customPrefix)) return this.host.readCustomLevel(id);
    const loaded = this.bundled.get(id) ?? readBundled(id);
    this.bundled.set(id, loaded);
    return loaded;
  }

  /** The text of the replay that finishes a bundled level. */
  async route(id: string): Promise<string | undefined> {
    return routes.get(id)?.();
  }
}

async function readBundled(id: string): Promise<LoadedLevel> {
  const text = await maps.get(id)?.();
  if (text === undefined) {
    return { problems: [`There is no level "${id}". The game's own are ${[...maps.keys()].join(', ')}.`] };
  }
  const file = `${id}.tmx`;
  const { level, problems } = readLevel(file, (path) => (path === file ? text : undefined));
  return level ? { level } : { problems: problems.map(describeProblem) };
}
