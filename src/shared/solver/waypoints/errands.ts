import { bossKinds, enemyKinds, type Level, type LevelObject } from '#level/level';
import { quoted } from '#level/problem';
import type { Box } from '../search/footing';
import type { Hint } from './hint';

/** The objects that a waypoint's hint is about, by id. */
export interface Errands {
  /** Enemies to hurt. */
  readonly foes: readonly number[];
  /** Enemies whose state is waited for. */
  readonly watched: readonly number[];
  /** Switches to shoot. */
  readonly switches: readonly number[];
  /** What must be taken or broken. */
  readonly items: readonly number[];
  readonly needsCharge: boolean;
}

export const noErrands: Errands = { foes: [], watched: [], switches: [], items: [], needsCharge: false };

const fighters: readonly string[] = [...enemyKinds, ...bossKinds];

/** Throws if the hint asks for something that is not there. */
export function errandsOf(level: Level, box: Box, { words, poses, on, off, until, hit }: Hint): Errands {
  const inBox = (asked: boolean, types: readonly string[]): LevelObject[] => {
    const found = level.objects.filter(
      (object) => asked && types.includes(object.type) && touches(box, object),
    );
    if (asked && found.length === 0) throw new Error(`Its box must touch one of: ${types.join(', ')}.`);
    return found;
  };
  const wiredTo = (channel: string | undefined): LevelObject[] => {
    const found = level.objects.filter((object) => 'channel' in object && object.channel === channel);
    if (channel && found.length === 0) throw new Error(`Nothing has the channel ${quoted(channel)}.`);
    return found;
  };
  // Only to refuse a channel that nothing has.
  wiredTo(off);
  const wired = wiredTo(on);
  // A lever in the box is walked to, and a plate always is.
  const shot = wired
    .filter((object) => object.type === 'switch')
    .filter((object) => object.style !== 'plate' && !(object.style === 'lever' && touches(box, object)));
  const guards = wired.filter(({ type }) => fighters.includes(type));
  return {
    foes: idsOf(inBox(words.has('defeat') || hit > 0, fighters), guards),
    watched: idsOf(inBox(until !== undefined, fighters)),
    switches: idsOf(shot),
    items: idsOf(inBox(words.has('take'), ['cog', 'key', 'pickup']), inBox(words.has('break'), ['cracked'])),
    needsCharge: poses.includes('charged') || shot.some(({ style }) => style === 'armoured'),
  };
}

export function touches(one: Box, other: Box): boolean {
  const across = one.left <= other.left + other.width && other.left <= one.left + one.width;
  return across && one.top <= other.top + other.height && other.top <= one.top + one.height;
}

function idsOf(...lists: LevelObject[][]): number[] {
  return [...new Set(lists.flat().map(({ id }) => id))];
}
