import type { World } from '#game/world/world';
import { fnv } from '#shared/fnv';

/** Depends on everything in a world's snapshot, where a replay's hash covers only what a player can see. */
export function worldHash(world: World): string {
  return fnv(JSON.stringify(world.snapshot(), inKeyOrder));
}

/** A restored object may have its fields in another order. */
function inKeyOrder(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.entries(value).sort(([first], [second]) => (first < second ? -1 : 1));
}
