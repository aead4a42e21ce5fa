import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { type FSWatcher, watch } from 'chokidar';
import { basename, dirname, isAbsolute, join, normalize, relative } from 'pathe';
import { loadCustomLevel } from '../../shared/custom-level';
import { type CustomLevel, customPrefix, type LoadedLevel } from '../../shared/host';
import { maxFileBytes } from '../../shared/level/limits';
import { isMapFile } from '../../shared/level/map-files';
import { oversized } from '../../shared/level/tiled/linked-files';
import { readText } from './read-text';

/** How many folders deep maps are looked for. */
const depth = 3;
/** An editor may save in several steps. */
const settleMs = 100;

/** The player's own maps: those in the levels folder, and those they opened from elsewhere. */
export class CustomLevels {
  /** The path of each map from outside the folder. The page can name no other file there. */
  private readonly opened = new Map<string, string>();
  /** The files that each level was last read from. */
  private readonly sources = new Map<string, Set<string>>();
  private watcher: FSWatcher | undefined;

  constructor(
    readonly folder: string,
    /** The game's own levels folder. All but its maps is the kit for making more. */
    private readonly builtIn: string,
    private readonly onChange: (ids: readonly string[]) => void,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** Makes the folder, with a tileset, templates and a map to start from, if it is not there. */
  prepare(): void {
    if (existsSync(this.folder)) return;
    for (const path of filesIn(this.builtIn)) {
      if (isMapFile(path) && basename(path) !== 'starter.tmx') continue;
      const copy = join(this.folder, relative(this.builtIn, path));
      mkdirSync(dirname(copy), { recursive: true });
      // Not `cpSync`: the kit may be inside the asar, or read-only.
      writeFileSync(copy, readFileSync(path));
    }
  }

  list(): CustomLevel[] {
    this.prepare();
    this.watching();
    return [...filesIn(this.folder), ...this.opened.values()]
      .filter(isMapFile)
      .map((path) => this.describe(path))
      .sort((one, other) => one.name.localeCompare(other.name, undefined, { numeric: true }));
  }

  /** Lets the page read a map that the player has chosen, wherever it is. */
  open(path: string): CustomLevel {
    const level = this.describe(path);
    if (!this.holds(path)) this.opened.set(level.id, normalize(path));
    return level;
  }

  read(id: string): LoadedLevel {
    const inFolder = join(this.folder, id.slice(customPrefix.length));
    const path = this.opened.get(id) ?? (this.holds(inFolder) && isMapFile(inFolder) ? inFolder : undefined);
    if (!path)
      return { problems: ['That map is not in the levels folder. Drop it on the window to play it.'] };
    const sources = new Set<string>();
    const loaded = loadCustomLevel(id, path, (source) => {
      sources.add(source);
      return readSource(source);
    });
    this.sources.set(id, sources);
    this.watching().add([...sources].filter((source) => !this.holds(source) && existsSync(source)));
    return loaded;
  }

  close(): Promise<void> | undefined {
    return this.watcher?.close();
  }

  private watching(): FSWatcher {
    const awaitWriteFinish = { stabilityThreshold: settleMs, pollInterval: settleMs / 4 };
    this.watcher ??= watch(this.folder, { depth, ignoreInitial: true, awaitWriteFinish })
      .on('all', (_event, path) => this.changed(normalize(path)))
      .on('error', this.onError);
    return this.watcher;
  }

  private changed(path: string): void {
    const ids = new Set([...this.sources].filter(([, sources]) => sources.has(path)).map(([id]) => id));
    if (isMapFile(path)) ids.add(this.describe(path).id);
    if (ids.size > 0) this.onChange([...ids]);
  }

  private holds(path: string): boolean {
    const inside = relative(this.folder, path);
    return !inside.startsWith('../') && !isAbsolute(inside);
  }

  /** Ids end up in replays, which get shared, so a folder elsewhere is named only by a hash. */
  private describe(path: string): CustomLevel {
    if (this.holds(path)) {
      const name = relative(this.folder, path);
      return { id: customPrefix + name, name };
    }
    const place = createHash('sha256').update(dirname(path)).digest('hex').slice(0, 8);
    return { id: `${customPrefix}${place}/${basename(path)}`, name: basename(path) };
  }
}

function filesIn(folder: string, deeper = depth): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    // macOS leaves a hidden `._name.tmx` beside each map that it zips.
    if (entry.name.startsWith('.')) return [];
    if (!entry.isDirectory()) return [path];
    return deeper > 0 ? filesIn(path, deeper - 1) : [];
  });
}

function readSource(path: string): string | undefined {
  try {
    return readText(path, maxFileBytes);
  } catch (error) {
    if (error instanceof RangeError) throw oversized();
    return undefined;
  }
}
