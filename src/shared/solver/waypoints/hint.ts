import type { Hero } from '#game/hero/hero';
import { terrainFloor } from '#game/motion';
import { tuning } from '#game/tuning';
import { MapFault, quoted, suggest } from '#level/problem';
import { actions, type Command, command } from '#shared/command';
import { ticksPerSecond } from '#shared/units';
import { t } from '#words';

/** A route's input changes no more often than this, so that nothing in it needs frame-perfect play. */
export const beatTicks = 6;

/** A command, held for at least a beat. */
export interface Beat extends Command {
  readonly ticks: number;
}

/** What a waypoint can ask the hero to be doing. */
export const poses = {
  ground: (hero) => hero.onFloor,
  riding: (hero) => hero.onFloor && hero.floor !== terrainFloor,
  air: (hero) => !hero.onFloor && !hero.inWater,
  rising: (hero) => hero.vy < -tuning.peakSpeed,
  falling: (hero) => hero.vy > 0,
  left: (hero) => hero.facing < 0 && hero.vx <= 0,
  right: (hero) => hero.facing > 0 && hero.vx >= 0,
  fast: (hero) => Math.abs(hero.vx) >= tuning.runSpeed * 0.95,
  still: (hero) => hero.vx === 0 && hero.vy === 0,
  diving: (hero) => hero.moves.holdsTag('diving'),
  sliding: (hero) => hero.moves.holdsTag('sliding'),
  swimming: (hero) => hero.inWater,
  charged: (hero) => hero.gear.hasTag('fullCharge'),
  holstered: (hero) => hero.gear.hasTag('slashes'),
} satisfies Record<string, (hero: Hero) => boolean>;

type HintPose = keyof typeof poses;

const verbs = ['push', 'pop', 'call'] as const;
export type Verb = (typeof verbs)[number];

export function isVerb(word: string): word is Verb {
  return isOneOf(word, verbs);
}

const plainWords = ['take', 'break', 'defeat', 'here', ...verbs, 'cog', 'direct'] as const;
const valueWords = ['on', 'off', 'hit', 'until', 'wait'] as const;

/** A waypoint's hint, taken apart. docs/solver.md says what each word means. */
export interface Hint {
  readonly poses: readonly HintPose[];
  readonly words: ReadonlySet<(typeof plainWords)[number]>;
  readonly on?: string;
  readonly off?: string;
  readonly until?: string;
  readonly hit: number;
  readonly waitTicks: number;
  readonly script: readonly Beat[];
}

/** `channels` maps each channel's normalised name to its real one, so that a name may have spaces in it. */
export function parseHint(text: string, channels: ReadonlyMap<string, string> = new Map()): Hint {
  const tokens: string[] = text.toLowerCase().match(/"[^"]*"|,|[^\s,]+/g) ?? [];
  const values: Partial<Record<(typeof valueWords)[number], string>> = {};
  const words = new Set<(typeof plainWords)[number]>();
  const asked: HintPose[] = [];
  let token = tokens.shift();
  for (; token !== undefined && token !== 'do'; token = tokens.shift()) {
    if (isOneOf(token, plainWords)) words.add(token);
    else if (isOneOf(token, Object.keys(poses) as HintPose[])) asked.push(token);
    else if (isOneOf(token, valueWords)) {
      while (tokens[0] === ',') tokens.shift();
      if (tokens.length === 0)
        throw new MapFault(t('"{token}" needs a name or a number after it.', { token }), t('Add one.'));
      values[token] = token === 'on' || token === 'off' ? takeChannel(tokens, channels) : tokens.shift();
    } else if (token !== ',')
      throw unknownWord(token, [...Object.keys(poses), ...plainWords, ...valueWords, 'do']);
  }
  const { hit = '0', wait = '0', ...names } = values;
  return {
    ...names,
    poses: asked,
    words,
    hit: amount(hit),
    waitTicks: amount(wait) * ticksPerSecond,
    script: token === 'do' ? tokens.join(' ').split(',').map(parseBeat) : [],
  };
}

/** A channel's name as it appears in a hint: with single spaces and no quotes. */
export function normaliseName(name: string): string {
  return name.replaceAll('"', '').trim().replace(/\s+/g, ' ');
}

/** Takes the longest run of words that names a channel, or the words in quotes. */
function takeChannel(tokens: string[], channels: ReadonlyMap<string, string>): string {
  for (let count = tokens[0]?.startsWith('"') ? 1 : tokens.length; count > 0; count--) {
    const channel = channels.get(normaliseName(tokens.slice(0, count).join(' ')));
    if (channel === undefined) continue;
    tokens.splice(0, count);
    return channel;
  }
  const written = normaliseName(tokens[0] ?? '');
  throw new MapFault(
    t('Nothing has the channel {written}.', { written: quoted(written) }),
    t('Name a channel that a switch or an enemy powers.'),
  );
}

function parseBeat(text: string): Beat {
  const [count = '', ...held] = text.trim().split(/\s+/);
  const ticks = Math.round(amount(count));
  if (ticks < beatTicks)
    throw new MapFault(
      t('Each step after "do" must last at least {beatTicks} ticks.', { beatTicks }),
      t('Write one as in "do 12 right jump".'),
    );
  const known = held.map((word) => {
    if (!isOneOf(word, actions)) throw unknownWord(word, actions);
    return word;
  });
  return { ...command(...known), ticks };
}

const maxAmount = 3600;

function amount(text: string): number {
  if (Number(text) >= 0 && Number(text) <= maxAmount) return Number(text);
  throw new MapFault(
    t('{text} is not a number from 0 to {maxAmount}.', { text: quoted(text), maxAmount }),
    t('Correct the hint.'),
  );
}

function isOneOf<Word extends string>(token: string, words: readonly Word[]): token is Word {
  return (words as readonly string[]).includes(token);
}

function unknownWord(word: string, known: readonly string[]): MapFault {
  return new MapFault(t('{word} means nothing in a hint.', { word: quoted(word) }), suggest(word, known));
}
