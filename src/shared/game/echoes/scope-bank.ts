/** What a push inside a scope banks, and how a pop puts it back. */
import type { Entity, EntitySnapshot } from '../entity';
import type { Echo } from '../hero/echoes';
import type { Hero } from '../hero/hero';
import { fitsTerrain } from '../physics/collision';
import type { Scope } from '../props/scope';
import type { World } from '../world/world';

export interface ScopeBank {
  /** The ids of the scopes that the hero stood in. */
  readonly scopes: readonly number[];
  readonly things: readonly EntitySnapshot[];
  /** The ids of those among them that were used up, such as an unlocked door. */
  readonly spent: readonly number[];
  /** The channels that only these things power, each with the ticks that it had left. */
  readonly channels: readonly (readonly [channel: string, ticks: number])[];
  readonly clock: number;
}

/** Past this many copies in a level, a thing that was taken out of its scope is fetched back instead. */
const mostCopies = 32;

export function bankScopes(hero: Hero): ScopeBank | null {
  const { world } = hero;
  const scopes = world.registry.scopes.filter((scope) => scope.covers(hero));
  if (scopes.length === 0) return null;
  const present = world.entities.filter(({ gone }) => !gone);
  const things = present.filter((entity) => entity.bankable && isInside(scopes, entity));
  const poweredOutside = present.filter((entity) => !things.includes(entity)).map(({ powers }) => powers);
  const channels = new Set(
    things.map(({ powers }) => powers).filter((name) => !poweredOutside.includes(name)),
  );
  for (const scope of scopes) scope.announce('scopeBank', scope.width, scope.height);
  return {
    scopes: scopes.map(({ id }) => id),
    things: things.map((entity) => entity.snapshot()),
    spent: world.inventory.spent.filter((spent) => things.some(({ id }) => id === spent)),
    channels: [...channels].map((name) => [name, world.channels.ticksLeft(name)]),
    clock: world.clock,
  };
}

/** Whether there is room for a pop. What the pop itself will put back cannot be in its way. */
export function fitsOnceRestored(world: World, { hero: image, bank }: Echo): boolean {
  const isInTheWay = world.registry.solids.some(
    (solid) =>
      solid.face.blocks === 'all' && solid.overlaps(image) && !bank?.things.some(({ id }) => id === solid.id),
  );
  return !isInTheWay && fitsTerrain(world, image.x, image.y, image.width, image.height);
}

export function restoreScopes(hero: Hero, bank: ScopeBank): void {
  const { world } = hero;
  const { registry, inventory } = world;
  const scopes = bank.scopes.map((id) => world.entity(id) as Scope);
  const restored = bank.things.map((snapshot) => {
    const now = world.entity(snapshot.id);
    const isTakenOut = now !== undefined && !now.gone && !isInside(scopes, now);
    const mayCopy = world.entities.filter(({ isCopy }) => isCopy).length < mostCopies;
    return registry.putBack(isTakenOut && mayCopy ? { ...snapshot, id: registry.nextId() } : snapshot);
  });
  inventory.spent = [
    ...inventory.spent.filter((spent) => !restored.some(({ id }) => id === spent)),
    ...bank.spent,
  ];
  for (const [channel, ticks] of bank.channels) world.channels.powerFor(channel, ticks);
  registry.relist();
  for (const entity of restored) entity.afterRewind?.(world.clock - bank.clock, hero);
  // Two crates cannot share a place, so one that has been pushed there since gives way.
  for (const crate of registry.crates) {
    if (
      !restored.includes(crate) &&
      registry.crates.some((other) => restored.includes(other) && other.overlaps(crate))
    )
      crate.crush();
  }
  for (const scope of scopes) scope.announce('scopeRestore', scope.width, scope.height);
}

function isInside(scopes: readonly Scope[], entity: Entity): boolean {
  return scopes.some((scope) => scope.covers(entity.site));
}
