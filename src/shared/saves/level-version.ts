import { kinds } from '#game/world/kinds';
import { isForTwo, type Level } from '#level/level';
import { fnv } from '#shared/fnv';
import { isRecord } from '#shared/json';

const cosmetic = new Set(kinds.filter((kind) => kind.cosmetic).map(({ type }) => type));
const versions = new WeakMap<Level, string>();

/**
 * Names a level's layout, so that a record stays with the version that it was set on. It covers whatever
 * affects play, and so not the name, the zone, signs, scenery, hints or the way the file was saved.
 */
export function versionOf(level: Level): string {
  const version = versions.get(level) ?? fnv(describe(level));
  versions.set(level, version);
  return version;
}

function describe(level: Level): string {
  const { seed, columns, cells, moves, echoSlots, objects } = level;
  const inPlay = objects.filter(({ type }) => !cosmetic.has(type)).sort((one, other) => one.id - other.id);
  const facts = [seed, columns, cells.join(), moves.toSorted(), echoSlots, inPlay];
  return JSON.stringify(isForTwo(level) ? [...facts, level.players] : facts, inKeyOrder);
}

/** Empty values are left out, so that giving a kind of object a new, optional property changes no version. */
function inKeyOrder(_: string, value: unknown): unknown {
  if (!isRecord(value)) return value;
  return Object.entries(value)
    .filter(([, each]) => each)
    .sort(([one], [other]) => (one < other ? -1 : 1));
}
