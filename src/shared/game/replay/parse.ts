import * as v from 'valibot';
import { builtInLevels } from '#level/built-in-levels';
import { isMapFile } from '#level/map-files';
import { type SavePoint, savePointSchema } from '#level/save-point';
import { actions, bit, type Command, type CommandInput } from '#shared/command';
import { ticksPerSecond } from '#shared/units';
import { formatList, msg, t } from '#words';
import { replayVersion } from './format';
import { hashPrefix } from './hash';
import type { Replay, Span } from './replay';

const longestHours = 24;
const mostTicks = longestHours * 60 * 60 * ticksPerSecond;

/** A replay that cannot be read. The message gives the line, the problem and the remedy. */
export class ReplayError extends Error {
  override readonly name = 'ReplayError';

  constructor(
    readonly line: number,
    problem: string,
  ) {
    super(t('line {line}: {problem}', { line, problem }));
  }
}

type Fail = (problem: string) => never;

export function parseReplay(text: string): Replay {
  const headers = new Map<string, string>();
  const spans: Span[] = [];
  let savePoint: SavePoint | undefined;
  let version: number | undefined;
  let total = 0;
  let number = 0;
  const fail: Fail = (problem) => {
    throw new ReplayError(number, problem);
  };
  for (const raw of text.split(/\r\n?|\n/)) {
    number++;
    const line = raw.replace(/#.*/s, '').trim();
    if (line === '') continue;
    const header = /^([a-z]+)\s*:(.*)$/is.exec(raw.trim());
    if (version === undefined) version = parseVersion(line, fail);
    else if (header) {
      const [name, rest] = [(header[1] as string).toLowerCase(), header[2] as string];
      const value = name === 'level' ? parseLevel(rest, fail) : withoutComment(rest);
      checkHeader(name, value, headers, fail);
      headers.set(name, value);
      if (name === 'foothold') savePoint = parseSavePoint(value, fail);
    } else {
      if (!headers.has('level')) fail(t(needsLevel));
      const span = parseSpan(line, fail);
      total += span.ticks;
      if (total > mostTicks)
        fail(
          t('the replay is over {longestHours} hours long. Keep it to {mostTicks} ticks.', {
            longestHours,
            mostTicks,
          }),
        );
      spans.push(span);
    }
  }
  if (version === undefined)
    throw new ReplayError(
      1,
      t('the file is empty. Start it with "pushdown-replay {replayVersion}".', { replayVersion }),
    );
  const hash = headers.get('hash')?.toLowerCase();
  const hasOldHash = version === 1 && hash !== undefined && !hash.startsWith(hashPrefix);
  return {
    level: headers.get('level') ?? fail(t(needsLevel)),
    savePoint,
    ...(hasOldHash ? { hasOldHash } : { hash }),
    spans,
  };
}

const needsLevel = msg(
  'no level has been named. Put a line such as "level: training" before the first ticks.',
);

/** In a header, a comment starts after a space. */
function withoutComment(value: string): string {
  return value.replace(/\s#.*/s, '').trim();
}

/** An id in any letter case, or the path of a map, in which a "#" before the extension is part of the name. */
function parseLevel(value: string, fail: Fail): string {
  const name = value.trim().startsWith('"') ? unquote(value.trim(), fail) : unquotedLevel(value);
  return builtInLevels.find((id) => id === name.toLowerCase()) ?? name;
}

function unquotedLevel(value: string): string {
  const bare = withoutComment(value);
  if (builtInLevels.includes(bare.toLowerCase())) return bare;
  const parts = value.split(/(?=\s#)/);
  const last = parts.findIndex((part) => isMapFile(part.trim()));
  return last < 0
    ? bare
    : parts
        .slice(0, last + 1)
        .join('')
        .trim();
}

function unquote(value: string, fail: Fail): string {
  const [, inside] = /^"((?:[^"]|"")*)"\s*(?:#.*)?$/s.exec(value) ?? [];
  return inside?.replaceAll('""', '"') ?? fail(t('the name of the level has no closing quote. Add one.'));
}

function parseVersion(line: string, fail: Fail): number {
  const version = Number(/^pushdown-replay\s+(\d+)$/i.exec(line)?.[1]);
  if (line.includes('\0')) fail(t('this is not UTF-8 text. Save the file as UTF-8.'));
  if (!version)
    fail(t('this is not a replay. Start it with "pushdown-replay {replayVersion}".', { replayVersion }));
  if (version > replayVersion) {
    fail(
      t(
        'this is replay format {version}, and this Pushdown reads up to {replayVersion}. Update Pushdown, or correct the number.',
        { version, replayVersion },
      ),
    );
  }
  return version;
}

function checkHeader(name: string, value: string, seen: ReadonlyMap<string, string>, fail: Fail): void {
  if (!['level', 'hash', 'foothold'].includes(name))
    fail(t('there is no header {name}. Use level, hash or foothold.', { name: quote(name) }));
  if (seen.has(name)) fail(t('"{name}:" is given twice. Remove one.', { name }));
  if (value === '') fail(t('"{name}:" has nothing after it. Give it a value.', { name }));
}

function parseSavePoint(json: string, fail: Fail): SavePoint {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), savePointSchema), json);
  return result.success
    ? result.output
    : fail(
        t(
          'the foothold is damaged. Restore the line as it was recorded, or remove it to play from the start.',
        ),
      );
}

function parseSpan(line: string, fail: Fail): Span {
  const [count = '', rest = ''] = /^([^\s|]*)(.*)$/s.exec(line)?.slice(1) ?? [];
  if (!/^\d+$/.test(count) || Number(count) === 0) {
    fail(
      t(
        '{count} is not a number of ticks. Start the line with a whole number from 1 up, as in "30 right run".',
        { count: quote(count) },
      ),
    );
  }
  const players = rest.split('|');
  if (players.length > 2) fail(t('there are only two players. Use one "|" in a line.'));
  return { ticks: Number(count), commands: players.map((words) => parseCommand(words, fail)) };
}

function parseCommand(text: string, fail: Fail): Command {
  let held = 0;
  let aim: number | null = null;
  for (const word of text.toLowerCase().replace(/\s+/g, ' ').replace(/ ?= ?/g, '=').match(/\S+/g) ?? []) {
    if (Object.hasOwn(bit, word)) held |= bit[word as CommandInput];
    else if (!/^aim(=|$)/.test(word))
      fail(
        t('there is no action {word}. Use {actions} or aim=DEGREES, with spaces between.', {
          word: quote(word),
          actions: formatList(actions, 'none'),
        }),
      );
    else if (aim !== null) fail(t('one player aims twice. Keep one "aim=".'));
    else if (/^aim=[+-]?\d{1,6}(\.\d+)?$/.test(word)) aim = Number(word.slice('aim='.length));
    else
      fail(
        t('{word} is not an angle. Give degrees anticlockwise from the right, as in "aim=45".', {
          word: quote(word),
        }),
      );
  }
  return { held, aim };
}

function quote(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);
}
