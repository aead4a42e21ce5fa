import { fnv } from '#shared/fnv';
import type { Store } from './store';

/** Each ghost's text, by the name of its file. */
export type Ghosts = Readonly<Record<string, string>>;

const longestStem = 60;

/**
 * A ghost's name holds a level's path, of any length and in any letters. The file keeps what every file system
 * allows of its end, and a hash of all of it tells apart the names that would then look alike.
 */
function fileOf(name: string): string {
  return `${name.replace(/[^\w-]+/g, '-').slice(-longestStem)}-${fnv(name)}.json`;
}

/** Whether `fileOf` could have made it. No such name leads out of its folder. */
export function isGhostFile(file: string): boolean {
  return /^[\w-]{0,60}-[\da-f]{1,8}\.json$/.test(file);
}

/** The ghosts of one generation of a slot. Whatever the store throws is passed on. */
export class GhostFolder {
  private readonly name: string;

  constructor(
    private readonly store: Store,
    private readonly slotFolder: string,
    generation: number,
  ) {
    this.name = generation === 0 ? 'ghosts' : `ghosts-${generation}`;
  }

  load(name: string): string | null {
    return this.store.read(this.pathOf(fileOf(name)));
  }

  save(name: string, ghost: string): void {
    this.store.write(this.pathOf(fileOf(name)), ghost);
  }

  readAll(): Ghosts {
    const files = this.store.list(this.pathOf('')).filter(isGhostFile).sort();
    return Object.fromEntries(files.map((file) => [file, this.store.read(this.pathOf(file)) ?? '']));
  }

  /** Makes these its only ghosts. */
  fill(ghosts: Ghosts): void {
    this.store.remove(this.slotFolder + this.name);
    for (const [file, text] of Object.entries(ghosts)) this.store.write(this.pathOf(file), text);
  }

  /** Removes the ghosts of the slot's every other generation. */
  removeOthers(): void {
    const others = this.store
      .list(this.slotFolder)
      .filter((name) => /^ghosts(-\d+)?$/.test(name) && name !== this.name);
    for (const name of others) this.store.remove(this.slotFolder + name);
  }

  private pathOf(file: string): string {
    return `${this.slotFolder}${this.name}/${file}`;
  }
}
