import * as v from 'valibot';
import { isRecord } from '#shared/json';
import { count, field } from '#shared/lenient';
import { messageOf } from '#shared/message-of';
import { inSequence, type Message, msgIn, t } from '#words';
import { overlay, withUnknown } from './overlay';
import type { Store } from './store';

export type Json = Record<string, unknown>;

export interface Format<Value> {
  /** Of the current version. It must make something of any JSON at all. */
  readonly schema: v.GenericSchema<unknown, Value>;
  /** The first turns version 1 into version 2, and so on. So the current version is one more than their number. */
  readonly migrations: readonly ((stored: Json) => Json)[];
  /** What to take for the file's content if there is none, in place of the current version's defaults. */
  readonly assumed?: Json;
  /** What the player is told that it holds, if its name will not do. */
  readonly title?: Message;
}

// Translators: fills {title} in "Your {title} file was damaged" and the like.
const titles: Readonly<Record<string, Message>> = {
  settings: msgIn('file', 'settings'),
  progress: msgIn('file', 'progress'),
};

/** A file that is missing has neither. */
interface Reading {
  readonly stored?: Json;
  readonly damage?: string;
}

/** One versioned JSON file and its last good copy. It never throws: it tells the player instead. */
export class JsonFile<Value> {
  /** As it was last read or written. */
  private latest: Value;
  private failedLastTime = false;
  private readonly storedVersion: number | undefined;
  private readonly file: string;
  private readonly copy: string;
  private readonly version: number;

  constructor(
    private readonly store: Store,
    private readonly name: string,
    private readonly format: Format<Value>,
    private readonly tell: (text: string) => void,
  ) {
    this.file = `${name}.json`;
    this.copy = `${name}.last-good.json`;
    this.version = format.migrations.length + 1;
    const first = this.read(this.file);
    const second: Reading = first.stored ? {} : this.read(this.copy);
    const stored = first.stored ?? second.stored;
    const content = stored ?? format.assumed;
    this.latest = v.parse(format.schema, content && this.migrate(content));
    this.storedVersion = stored && versionOf(stored);
    if (stored && versionOf(stored) > this.version) {
      tell(
        t('Your {title} file is from a newer Pushdown. What this one cannot read is kept as it is.', {
          title: this.title,
        }),
      );
    }
    const damage = first.damage ?? second.damage;
    if (damage === undefined) return;
    const aside = this.nameForDamaged(first.damage ? this.file : this.copy);
    this.update((value) => value);
    const fate = store.has(aside) ? t('It is set aside as {aside}.', { aside }) : t('It is left as it is.');
    const outcome = stored ? t('The last good copy was loaded.') : t('There was no good copy to load.');
    tell(
      inSequence([
        t('Your {title} file was damaged ({damage}).', { title: this.title, damage }),
        fate,
        outcome,
      ]),
    );
  }

  get value(): Value {
    return this.latest;
  }

  /** Whether the file is of that earlier version, or was until it was first saved by a later release. */
  cameFromVersion(version: number): boolean {
    return this.storedVersion === version || this.store.has(this.nameForVersion(version));
  }

  /** Takes in what another tab or an editor has saved. */
  reload(): void {
    const { stored } = this.read(this.file);
    if (stored) this.latest = v.parse(this.format.schema, this.migrate(stored));
  }

  /** Changes what is stored now, whoever saved it. Returns whether the result could be written. */
  update(change: (value: Value) => Value): boolean {
    try {
      const [first, second] = [this.rescue(this.file), this.rescue(this.copy)];
      const found = first ?? second;
      const stored = found && this.migrate(found);
      const before = stored ? v.parse(this.format.schema, stored) : this.latest;
      const after = change(before);
      const json = { version: this.version, ...(overlay(stored, before, after) as Json) };
      const text = textOf(json);
      // One after the other, so that whatever interrupts a write leaves the other file whole.
      this.store.write(this.copy, text);
      this.store.write(this.file, text);
      this.latest = after;
      this.failedLastTime = false;
    } catch (error) {
      if (!this.failedLastTime) {
        this.tell(
          t('Your {title} could not be saved ({reason}). You can play on.', {
            title: this.title,
            reason: messageOf(error),
          }),
        );
      }
      this.failedLastTime = true;
    }
    return !this.failedLastTime;
  }

  /** Replaces all that is stored, unknown fields too, or throws and leaves it as it was. */
  replace(json: Json): void {
    const [text, value] = [textOf(json), v.parse(this.format.schema, this.migrate(json))];
    this.rescue(this.file);
    this.rescue(this.copy);
    // The file is read before its copy, so this one write decides.
    this.store.write(this.file, text);
    this.latest = value;
    try {
      this.store.write(this.copy, text);
    } catch {
      // The copy is of what is gone. The next save makes a new one, or says why it cannot.
      this.discardCopy();
    }
  }

  /** `value` as JSON with a version, and with the stored fields that this release does not know. */
  toJson(value: Value): Json {
    const found = this.read(this.file).stored ?? this.read(this.copy).stored;
    const stored = found && this.migrate(found);
    // In a newer file, a value that this release cannot read is not a bad one.
    const join = stored && versionOf(stored) > this.version ? overlay : withUnknown;
    return { version: this.version, ...(join(stored, this.latest, value) as Json) };
  }

  /** What the player is told that the file holds. Any other file goes by its name. */
  private get title(): Message | string {
    return this.format.title ?? titles[this.name] ?? this.name;
  }

  private discardCopy(): void {
    try {
      this.store.remove(this.copy);
    } catch {
      // Then it stays until that save.
    }
  }

  private migrate(stored: Json): Json {
    return migrate(stored, this.format.migrations);
  }

  private read(file: string): Reading {
    try {
      const text = this.store.read(file);
      if (text === null) return {};
      const stored: unknown = JSON.parse(text);
      return isRecord(stored) ? { stored } : { damage: t('not a JSON object') };
    } catch (error) {
      if (!(error instanceof SyntaxError)) return { damage: messageOf(error) };
      // The parser's own message quotes the file, which may be binary.
      const [, line] = /line (\d+)/.exec(error.message) ?? [];
      return { damage: line ? t('not valid JSON at line {line}', { line }) : t('not valid JSON') };
    }
  }

  /** Reads a file that is about to be replaced. If it is damaged or of another version, it is first kept. */
  private rescue(file: string): Json | undefined {
    const { stored, damage } = this.read(file);
    if (damage !== undefined) this.store.rename(file, this.nameForDamaged(file));
    const version = stored ? versionOf(stored) : this.version;
    const untouched = this.nameForVersion(version);
    if (version !== this.version && !this.store.has(untouched)) {
      this.store.write(untouched, JSON.stringify(stored, null, 2));
    }
    return stored;
  }

  private nameForVersion(version: number): string {
    return `${this.name}.version-${version}.json`;
  }

  private nameForDamaged(file: string, number = 1): string {
    const name = file.replace(/json$/, `damaged-${number}.json`);
    return this.store.has(name) ? this.nameForDamaged(file, number + 1) : name;
  }
}

const versionSchema = field(v.pipe(count, v.minValue(1)), 1);

function versionOf(stored: Json): number {
  return v.parse(versionSchema, stored.version);
}

/** Brings a file of an earlier version up to date. One of a later version stays as it is. */
export function migrate(stored: Json, migrations: Format<unknown>['migrations']): Json {
  const version = versionOf(stored);
  const migrated = migrations.slice(version - 1).reduce((json, step) => step(json), stored);
  return { ...migrated, version: Math.max(version, migrations.length + 1) };
}

function textOf(json: Json): string {
  return `${JSON.stringify(json, null, 2)}\n`;
}
