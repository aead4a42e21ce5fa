import { Roles } from '../roles';
import type { World } from '../world/world';

/** Starts every hash, and tells it from the hash of replay format 1, which covered other things. */
export const hashPrefix = '0002';

/**
 * Sixteen hex digits for how a run stands. They are stored in replays, so they depend only on what a
 * player can see, and never on how the code keeps it. To change the facts is to change the replay format.
 */
export function hashOf(world: World): string {
  let hash = 0xcbf29ce484222325n;
  for (const character of JSON.stringify(factsOf(world))) {
    // FNV-1a, in 64 bits.
    hash = BigInt.asUintN(64, (hash ^ BigInt(character.charCodeAt(0))) * 0x100000001b3n);
  }
  return hashPrefix + BigInt.asUintN(48, hash).toString(16).padStart(12, '0');
}

/** docs/replays.md lists these. */
function factsOf({ tick, finished, deaths, savePoint, inventory, heroes, entities }: World): unknown[] {
  const players = heroes.map(({ x, y, vx, vy, health, echoes }) => [
    ...[x, y, vx, vy].map((value) => Math.round(value * 1000)),
    health,
    echoes.length,
  ]);
  const enemies = Roles.of(entities)
    .enemies.filter(({ id, health }) => id > 0 && health > 0)
    .sort((one, other) => one.id - other.id)
    .map(({ id, health }) => [id, health]);
  const cogs = savePoint.cogs.toSorted((one, other) => one - other);
  return [tick, finished, deaths, savePoint.checkpoint, cogs, inventory.keys, players, enemies];
}
