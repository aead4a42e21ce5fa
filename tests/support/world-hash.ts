import { createHash } from 'node:crypto';
import type { World } from '#game/world/world';

/** Depends on everything in a world's snapshot, where a replay's hash covers only what a player can see. */
export function worldHash(world: World): string {
  return createHash('sha1').update(JSON.stringify(world.snapshot(), inKeyOrder)).digest('hex');
}

/** A restored object may have its fields in another order. */
function inKeyOrder(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.entries(value).sort(([first], [second]) => (first < second ? -1 : 1));
}
