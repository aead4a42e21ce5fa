import type { Hero } from '#game/hero/hero';
import { tuning } from '#game/tuning';
import { quoted, suggest } from '#level/problem';
import { actions, type Command, command } from '#shared/command';
import { ticksPerSecond } from '#shared/units';

/** A route's input changes no more often than this, so that nothing in it needs frame-perfect play. */
export const beatTicks = 6;

/** A command, held for at least a beat. */
export interface Beat extends Command {
  readonly ticks: number;
}

/** What a waypoint can ask the hero to be doing. */
export const poses = {
  ground: (hero) => hero.onFloor,
  riding: (hero) => hero.floor > 0,
  air: (hero) => !hero.onFloor && !hero.inWater,
  rising: (hero) => hero.vy < -tuning.peakSpeed,
  falling: (hero) => hero.vy > 0,
  left: (hero) => hero.facing < 0 && hero.vx <= 0,
  right: (hero) => hero.facing > 0 && hero.vx >= 0,
  fast: (hero) => Math.abs(hero.vx) >= tuning.runSpeed * 0.95,
  still: (hero) => hero.vx === 0 && hero.vy === 0,
  diving: (hero) => hero.body.base === 'Dive',
  sliding: (hero) => hero.body.base === 'Slide',
  swimming: (hero) => hero.inWater,
  charged: (hero) => hero.gear.state === 'Charged',
  holstered: (hero) => hero.gear.state === 'Holstered',
} satisfies Record<string, (hero: Hero) => boolean>;

type Pose = keyof typeof poses;

const plainWords = ['take', 'break', 'defeat', 'here', 'push', 'pop', 'cog', 'direct'] as const;
const valueWords = ['on', 'off', 'hit', 'until', 'wait'] as const;

/** A waypoint's hint, taken apart. docs/making-levels.md says what each word means. */
export interface Hint {
  readonly poses: readonly Pose[];
  readonly words: ReadonlySet<(typeof plainWords)[number]>;
  readonly on?: string;
  readonly off?: string;
  readonly until?: string;
  readonly hit: number;
  readonly waitTicks: number;
  readonly script: readonly Beat[];
}

export function parseHint(text: string): Hint {
  const [head = '', script] = text.toLowerCase().split(/(?:^|\s)do\s/);
  const tokens = head.split(/[\s,]+/).filter((token) => token !== '');
  const values: Partial<Record<(typeof valueWords)[number], string>> = {};
  const words = new Set<(typeof plainWords)[number]>();
  const asked: Pose[] = [];
  for (let token = tokens.shift(); token !== undefined; token = tokens.shift()) {
    if (isOneOf(token, plainWords)) words.add(token);
    else if (isOneOf(token, Object.keys(poses) as Pose[])) asked.push(token);
    else if (isOneOf(token, valueWords)) {
      if (tokens.length === 0) throw new Error(`"${token}" needs a name or a number after it.`);
      values[token] = tokens.shift();
    } else throw unknownWord(token, [...Object.keys(poses), ...plainWords, ...valueWords, 'do']);
  }
  const { hit = '0', wait = '0', ...names } = values;
  return {
    ...names,
    poses: asked,
    words,
    hit: amount(hit),
    waitTicks: amount(wait) * ticksPerSecond,
    script: script?.split(',').map(parseBeat) ?? [],
  };
}

function parseBeat(text: string): Beat {
  const [count = '', ...held] = text.trim().split(/\s+/);
  const ticks = Math.round(amount(count));
  if (ticks < beatTicks) throw new Error(`Each step after "do" must last at least ${beatTicks} ticks.`);
  const known = held.map((word) => {
    if (!isOneOf(word, actions)) throw unknownWord(word, actions);
    return word;
  });
  return { ...command(...known), ticks };
}

const largestAmount = 3600;

function amount(text: string): number {
  if (Number(text) >= 0 && Number(text) <= largestAmount) return Number(text);
  throw new Error(`${quoted(text)} is not a number from 0 to ${largestAmount}.`);
}

function isOneOf<Word extends string>(token: string, words: readonly Word[]): token is Word {
  return (words as readonly string[]).includes(token);
}

function unknownWord(word: string, known: readonly string[]): Error {
  return new Error(`${quoted(word)} means nothing in a hint. ${suggest(word, known)}`);
}
