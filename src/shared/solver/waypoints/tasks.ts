import { bossKinds, enemyKinds, kindOf, kinds } from '#game/world/kinds';
import type { Level, LevelObject, Rectangle } from '#level/level';
import { channelsOf } from '#level/object-form';
import { MapFault, quoted, suggest } from '#level/problem';
import { formatList, t } from '#words';
import type { Hint } from './hint';

/** The objects that a waypoint's hint is about, by id. */
export interface WaypointTasks {
  /** Enemies to hurt. */
  readonly enemies: readonly number[];
  /** Enemies whose state is waited for. */
  readonly watched: readonly number[];
  /** Switches to shoot. */
  readonly switches: readonly number[];
  /** What must be taken or broken. */
  readonly items: readonly number[];
  readonly needsCharge: boolean;
}

export const noTasks: WaypointTasks = {
  enemies: [],
  watched: [],
  switches: [],
  items: [],
  needsCharge: false,
};

const species = [...enemyKinds, ...bossKinds];
const fighters = species.map(({ type }) => type);

function removedBy(word: 'take' | 'break'): string[] {
  return kinds.filter((kind) => kindOf(kind)?.removedBy === word).map(({ type }) => type);
}

/** Throws if the hint asks for something that is not there. */
export function tasksOf(level: Level, box: Rectangle, { words, poses, on, until, hit }: Hint): WaypointTasks {
  const inBox = (asked: boolean, types: readonly string[]): LevelObject[] => {
    if (!asked) return [];
    const found = level.objects.filter((object) => touches(box, object) && types.includes(object.type));
    if (found.length > 0) return found;
    throw new MapFault(
      t('Its box must touch one of: {list}.', { list: formatList(types, 'none') }),
      t('Move it, or change its hint.'),
    );
  };
  const wired = on ? level.objects.filter((object) => channelsOf(object).includes(on)) : [];
  const watched = inBox(until !== undefined, fighters);
  if (until !== undefined) checkState(until, watched);
  const triggerOf = (object: LevelObject): string | undefined => kindOf(object)?.trigger?.(object);
  // The switches to shoot. Plates, and levers inside the box, are walked to instead.
  const shot = wired.filter((object) => {
    const trigger = triggerOf(object);
    return trigger === 'touch' ? !touches(box, object) : trigger !== undefined && trigger !== 'weight';
  });
  const guards = wired.filter(({ type }) => fighters.includes(type));
  return {
    enemies: idsOf(inBox(words.has('defeat') || hit > 0, fighters), guards),
    watched: idsOf(watched),
    switches: idsOf(shot),
    items: idsOf(inBox(words.has('take'), removedBy('take')), inBox(words.has('break'), removedBy('break'))),
    needsCharge: poses.includes('charged') || shot.some((object) => triggerOf(object) === 'charge'),
  };
}

function checkState(state: string, enemies: readonly LevelObject[]): void {
  const names = species
    .filter(({ owns }) => enemies.some(owns))
    .flatMap(({ chart }) => chart.states.map(({ name }) => name));
  if (names.some((name) => name.toLowerCase() === state)) return;
  throw new MapFault(
    t('No enemy in its box has the state {state}.', { state: quoted(state) }),
    suggest(state, [...new Set(names)]),
  );
}

export function touches(one: Rectangle, other: Rectangle): boolean {
  const across = one.left <= other.left + other.width && other.left <= one.left + one.width;
  return across && one.top <= other.top + other.height && other.top <= one.top + one.height;
}

function idsOf(...lists: LevelObject[][]): number[] {
  return [...new Set(lists.flat().map(({ id }) => id))];
}
