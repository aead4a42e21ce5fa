/** The file that carries one slot to another computer, or between the web build and the desktop app. */
import * as v from 'valibot';
import { fnv } from '#shared/fnv';
import { isRecord } from '#shared/json';
import { t } from '#words';
import { type Ghosts, isGhostFile } from './ghost-folder';
import { type Json, migrate } from './json-file';
import { progressSchema } from './progress';
import { progressMigrations } from './progress-migrations';
import { maxSaveBytes, type SaveSummary, tidyName } from './slots';

export interface ExportedSave {
  readonly name: string;
  /** As a progress file holds it, with its own version, and with any fields that this release does not know. */
  readonly progress: Json;
  readonly ghosts: Ghosts;
}

/** A save that cannot be exported or imported. The message tells the player why. */
export class SaveError extends Error {}

const format = 'pushdown-save';
const version = 1;
const progressVersion = progressMigrations.length + 1;
const mostGhosts = 10_000;
const deepestNesting = 32;

export const emptySave: ExportedSave = { name: '', progress: { version: progressVersion }, ghosts: {} };

const versionSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(1));

const ghostSchema = v.pipe(
  v.object({ file: v.pipe(v.string(), v.check(isGhostFile)), checksum: v.string(), text: v.string() }),
  v.check(({ checksum, text }) => checksum === fnv(text)),
);

const fileSchema = v.object({
  version: versionSchema,
  name: v.string(),
  progress: v.looseObject({ version: versionSchema, levels: v.custom(isRecord) }),
  checksum: v.string(),
  ghosts: v.pipe(v.array(ghostSchema), v.maxLength(mostGhosts)),
});

export function formatSave({ name, progress, ghosts }: ExportedSave): string {
  const list = Object.entries(ghosts).map(([file, text]) => ({ file, checksum: fnv(text), text }));
  const file = { format, version, name, progress, checksum: checksumOf(progress), ghosts: list };
  const text = `${JSON.stringify(file, null, 2)}\n`;
  if (text.length > maxSaveBytes || list.length > mostGhosts) {
    throw new SaveError(t('It has too many ghosts to fit in one file.'));
  }
  return text;
}

/** The game forgives a bad value in its own files. Here one is refused, since a good save may be given up for this one. */
export function parseSave(text: string): ExportedSave {
  const json = parseJson(text);
  if (!isRecord(json) || json.format !== format) throw notASave();
  if (isNewer(json, version) || isNewer(json.progress, progressVersion)) {
    throw new SaveError(t('It is from a newer Pushdown. Update the game, and import it again.'));
  }
  const parsed = v.safeParse(fileSchema, json);
  if (!parsed.success) throw wrongAt(v.getDotPath(parsed.issues[0]) ?? '');
  const { name, ghosts } = parsed.output;
  if (isDeeperThan(deepestNesting, parsed.output.progress)) throw wrongAt('progress');
  const progress = migrate(parsed.output.progress, progressMigrations);
  const fault = firstMisread(progress, v.parse(progressSchema, progress), 'progress');
  if (fault) throw wrongAt(fault);
  if (parsed.output.checksum !== checksumOf(parsed.output.progress)) {
    throw new SaveError(t('It has been changed since it was exported. Export the save again.'));
  }
  return {
    name: tidyName(name),
    progress,
    ghosts: Object.fromEntries(ghosts.map(({ file, text }) => [file, text])),
  };
}

export function summaryOf({ name, progress }: ExportedSave): SaveSummary {
  return { name, progress: v.parse(progressSchema, progress) };
}

function parseJson(text: string): unknown {
  const body = text.trim();
  if (body === '') throw new SaveError(t('It is empty. Export the save again.'));
  try {
    return JSON.parse(body);
  } catch {
    if (!body.includes(`"${format}"`)) throw notASave();
    throw new SaveError(t('It is cut short or damaged. Copy it again, or export the save again.'));
  }
}

/** The same however the JSON is laid out, and in whatever order its keys come. */
function checksumOf(progress: Json): string {
  const sorted = (_: string, value: unknown): unknown =>
    isRecord(value)
      ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
      : value;
  return fnv(JSON.stringify(progress, sorted));
}

function isNewer(json: unknown, known: number): boolean {
  return isRecord(json) && typeof json.version === 'number' && json.version > known;
}

function isDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((each) => isDeeperThan(depth - 1, each));
}

/** The path of the first value that reading has replaced or dropped. What is missing or unknown is no fault. */
function firstMisread(given: unknown, read: unknown, path: string): string | undefined {
  if (given === undefined || given === read) return undefined;
  const areAlike = Array.isArray(given)
    ? Array.isArray(read) && read.length === given.length
    : isRecord(given) && isRecord(read);
  if (!areAlike) return path;
  return Object.entries(read as Json)
    .map(([key, value]) => firstMisread((given as Json)[key], value, `${path}.${key}`))
    .find(Boolean);
}

function notASave(): SaveError {
  return new SaveError(t('It is not a Pushdown save. Choose a file that was made by Export.'));
}

function wrongAt(path: string): SaveError {
  // Translators: {place} is a position in the file, such as progress.levels.foundry-1.finished.
  return new SaveError(t('It is damaged at {place}. Export the save again.', { place: path.slice(0, 80) }));
}
