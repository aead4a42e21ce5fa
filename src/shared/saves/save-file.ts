import * as v from 'valibot';
import { messageOf } from '#shared/message-of';
import { isRecord, isSame, overlay } from './overlay';
import type { Store } from './store';

const formatVersion = 1;

type Stored = Record<string, unknown>;

/** A file that is missing has neither. */
interface Reading {
  readonly stored?: Stored;
  readonly damage?: string;
}

/** Joins what someone else has saved with our changes since `before`. */
type Merge<Value> = (theirs: Value, before: Value, ours: Value) => unknown;

/** One versioned JSON file and its last good copy. It never throws: it tells the player instead. */
export class SaveFile<Value> {
  /** Replace it, then `save`. */
  value: Value;
  /** The value as it was last read or written. */
  private saved: Value;
  private failedLastTime = false;
  private readonly file: string;
  private readonly copy: string;

  constructor(
    private readonly store: Store,
    private readonly name: string,
    private readonly schema: v.GenericSchema<unknown, Value>,
    private readonly tell: (text: string) => void,
    private readonly merge: Merge<Value> = overlay,
  ) {
    this.file = `${name}.json`;
    this.copy = `${name}.last-good.json`;
    const first = this.read(this.file);
    const second: Reading = first.stored ? {} : this.read(this.copy);
    const stored = first.stored ?? second.stored;
    this.value = this.saved = v.parse(schema, stored);
    if (newerVersionOf(stored)) {
      tell(`Your ${name} file is from a newer Pushdown. What this one cannot read is kept as it is.`);
    }
    const damage = first.damage ?? second.damage;
    if (damage === undefined) return;
    const outcome = stored ? 'The last good copy was loaded.' : 'There was no good copy to load.';
    const aside = this.nameForDamaged(first.damage ? this.file : this.copy);
    tell(`Your ${name} file was damaged (${damage}). It is set aside as ${aside}. ${outcome}`);
    this.write();
  }

  /** Writes `value`, if it has changed. After a failure the next call tries again. */
  save(): void {
    if (this.value !== this.saved || this.failedLastTime) this.write();
  }

  private write(): void {
    try {
      // Read afresh, so that what another tab or an editor changed meanwhile is kept.
      const [first, second] = [this.rescue(this.file), this.rescue(this.copy)];
      const stored = first ?? second;
      const theirs = stored ? v.parse(this.schema, stored) : this.saved;
      const merged = isSame(theirs, this.saved) ? this.value : this.merge(theirs, this.saved, this.value);
      const changed = overlay(stored, theirs, merged) as Stored;
      const text = `${JSON.stringify({ version: formatVersion, ...changed }, null, 2)}\n`;
      // One after the other, so that whatever interrupts a write leaves the other file whole.
      this.store.write(this.copy, text);
      this.store.write(this.file, text);
      this.saved = this.value;
      this.failedLastTime = false;
    } catch (error) {
      if (!this.failedLastTime) {
        this.tell(`Your ${this.name} could not be saved (${messageOf(error)}). You can play on.`);
      }
      this.failedLastTime = true;
    }
  }

  private read(file: string): Reading {
    try {
      const text = this.store.read(file);
      if (text === null) return {};
      const stored: unknown = JSON.parse(text);
      return isRecord(stored) ? { stored } : { damage: 'not a JSON object' };
    } catch (error) {
      if (!(error instanceof SyntaxError)) return { damage: messageOf(error) };
      // The parser's own message quotes the file, which may be binary.
      const [place] = /line \d+/.exec(error.message) ?? [];
      return { damage: place ? `not valid JSON at ${place}` : 'not valid JSON' };
    }
  }

  /** Reads a file that is about to be replaced, first putting away whatever replacing it could lose. */
  private rescue(file: string): Stored | undefined {
    const { stored, damage } = this.read(file);
    if (damage !== undefined) this.store.rename(file, this.nameForDamaged(file));
    const version = newerVersionOf(stored);
    const untouched = `${this.name}.version-${version}.json`;
    if (version && !this.store.has(untouched)) this.store.write(untouched, JSON.stringify(stored, null, 2));
    return stored;
  }

  private nameForDamaged(file: string, number = 1): string {
    const name = file.replace(/json$/, `damaged-${number}.json`);
    return this.store.has(name) ? this.nameForDamaged(file, number + 1) : name;
  }
}

function newerVersionOf(stored: Stored | undefined): number | null {
  const version = stored?.version;
  return typeof version === 'number' && version > formatVersion ? version : null;
}
