import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, normalize, relative } from 'pathe';
import { loadCustomLevel, missingLevel, openCustomMap } from '#host/custom-level';
import type { CustomLevel, LoadedLevel, OpenedMap, StoredMap } from '#host/host';
import { besideReplay, customPrefix, mapNameOf } from '#level/level-id';
import { maxFileBytes } from '#level/limits';
import { holdsMap, isMapFile } from '#level/map-files';
import { TextFileError } from '#shared/text-file';
import { msg, t } from '#words';
import { LevelWatcher } from './level-watcher';
import { addMap, replaceMap, revisionOf } from './map-writer';
import { readText } from './read-text';

/** How many folders deep maps are looked for. */
const depth = 3;

const remedy = msg('Put it in the levels folder, or drop it on the window.');

/** The player's own maps: those in the levels folder, and those they opened from elsewhere. */
export class CustomLevels {
  /** The path of each map from outside the folder. */
  private readonly opened = new Map<string, string>();
  /** The files that each level was last read from. */
  private readonly sources = new Map<string, Set<string>>();
  /** Where the replay last opened lies. Its map may lie beside it. */
  replayFolder: string | undefined;
  private watcher: LevelWatcher | undefined;

  constructor(
    readonly folder: string,
    /** The game's own levels folder. All but its maps is the kit for making more. */
    private readonly builtIn: string,
    private readonly onChange: (ids: readonly string[]) => void,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** Makes the folder, with a tileset, templates and a map to start from, if it is not there. */
  prepare(): void {
    if (!existsSync(this.folder)) {
      copyKit(this.builtIn, this.folder);
      // A watch ends with the folder that it was on, even if another takes its name.
      this.close();
    }
    this.watching();
  }

  /** Gives a kit from an earlier release the templates that it lacks. It replaces no file, since players edit them. */
  addNewTemplates(): void {
    const templates = join(this.folder, 'templates');
    try {
      if (existsSync(templates)) copyKit(join(this.builtIn, 'templates'), templates);
    } catch (error) {
      this.onError(error);
    }
  }

  list(): CustomLevel[] {
    this.prepare();
    return [...filesIn(this.folder), ...this.opened.values()]
      .filter(isMap)
      .map((path) => this.describe(path))
      .sort((one, other) => one.name.localeCompare(other.name, undefined, { numeric: true }));
  }

  /** Lets the page read a map that the player has chosen, wherever it is. */
  open(path: string): CustomLevel {
    const level = this.describe(path);
    if (!this.holds(path)) this.opened.set(level.id, normalize(path));
    return level;
  }

  /** Opens every map among the files of a drop. */
  openAll(paths: readonly string[]): CustomLevel[] {
    return paths.filter(isMap).map((path) => this.open(path));
  }

  read(id: string): LoadedLevel {
    const path = this.pathOf(id);
    if (!path) return missingLevel(id, t(remedy));
    const sources = new Set<string>();
    const loaded = loadCustomLevel(id, path, (source) => {
      sources.add(source);
      return readSource(source);
    });
    this.sources.set(id, sources);
    const watcher = this.watching();
    for (const source of sources) if (!this.holds(source)) watcher.add(source);
    return loaded;
  }

  openMap(id: string): OpenedMap {
    const path = this.pathOf(id);
    if (!path) return missingLevel(id, t(remedy));
    return openCustomMap(path, readSource, (text) =>
      this.mayWrite(path) ? this.stored(path, text) : undefined,
    );
  }

  save(title: string, text: string, over: StoredMap | null): StoredMap {
    this.prepare();
    const path = over && this.pathOf(over.id);
    if (!over || !path || !this.mayWrite(path)) return this.stored(addMap(this.folder, title, text), text);
    // Beside the original, the map's paths to its tileset and templates still hold.
    return this.stored(
      replaceMap(path, over.revision, text) ? path : addMap(dirname(path), title, text),
      text,
    );
  }

  add(title: string, text: string): CustomLevel {
    this.prepare();
    return this.describe(addMap(this.folder, title, text, { once: true }));
  }

  async remove(id: string, trash: (path: string) => Promise<void>): Promise<void> {
    const path = this.pathOf(id);
    if (path && this.holds(path)) await trash(path);
    this.opened.delete(id);
    this.onChange([id]);
  }

  close(): void {
    this.watcher?.close();
    this.watcher = undefined;
  }

  private watching(): LevelWatcher {
    this.watcher ??= new LevelWatcher(this.folder, depth, (path) => this.changed(path), this.onError);
    return this.watcher;
  }

  private changed(path: string): void {
    const ids = new Set([...this.sources].filter(([, sources]) => sources.has(path)).map(([id]) => id));
    if (isMapFile(path)) ids.add(this.describe(path).id);
    if (ids.size > 0) this.onChange([...ids]);
  }

  private pathOf(id: string): string | undefined {
    return this.opened.get(id) ?? this.find(mapNameOf(id));
  }

  /** The page can have nothing written but a .tmx in the levels folder. */
  private mayWrite(path: string): boolean {
    return this.holds(path) && /\.tmx$/i.test(path);
  }

  private stored(path: string, text: string): StoredMap {
    return { id: this.describe(path).id, revision: revisionOf(text) };
  }

  private find(name: string): string | undefined {
    const folder = name.startsWith(besideReplay) ? this.replayFolder : this.folder;
    if (folder === undefined) return undefined;
    const path = join(folder, name);
    return isInside(folder, path) && existsSync(path) && isMap(path) ? path : undefined;
  }

  private holds(path: string): boolean {
    return isInside(this.folder, path);
  }

  /** Namesakes in other folders must not share records, and the page has no need to know the folders. */
  private describe(path: string): CustomLevel {
    if (this.holds(path)) {
      const name = relative(this.folder, path);
      return { id: customPrefix + name, name };
    }
    const place = createHash('sha256').update(dirname(path)).digest('hex').slice(0, 8);
    return { id: `${customPrefix}${place}:${basename(path)}`, name: basename(path) };
  }
}

function copyKit(from: string, to: string): void {
  for (const path of filesIn(from)) {
    if (isMap(path) && basename(path) !== 'starter.tmx') continue;
    const copy = join(to, relative(from, path));
    if (existsSync(copy)) continue;
    mkdirSync(dirname(copy), { recursive: true });
    // Not `cpSync`: the kit may be inside the asar, or read-only.
    writeFileSync(copy, readFileSync(path));
  }
}

function isInside(folder: string, path: string): boolean {
  const rest = relative(folder, path);
  return !rest.startsWith('../') && !isAbsolute(rest);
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

function isMap(path: string): boolean {
  return holdsMap(path, () => readSource(path));
}

function readSource(path: string): string | undefined {
  try {
    return readText(path, maxFileBytes);
  } catch (error) {
    if (error instanceof TextFileError) throw error;
    return undefined;
  }
}
