/** What a push inside a scope banks, and how a pop puts it back. */
import type { Entity, EntitySnapshot } from '../entity';
import type { Echo } from '../hero/echoes';
import type { Hero } from '../hero/hero';
import type { Body } from '../physics/body';
import { fitsShifted, fitsTerrain } from '../physics/collision';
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
/** As far as the largest crate is wide. */
const mostDisplacement = 96;

export function bankScopes(hero: Hero): ScopeBank | null {
  const { world } = hero;
  const scopes = world.registry.scopes.filter((scope) => scope.covers(hero));
  if (scopes.length === 0) return null;
  const present = world.entities.filter(({ gone }) => !gone);
  const things = present.filter((entity) => entity.bankable && isInside(scopes, entity));
  const ids = new Set(things.map(({ id }) => id));
  const poweredOutside = new Set(present.filter(({ id }) => !ids.has(id)).map(({ powers }) => powers));
  const channels = new Set(things.map(({ powers }) => powers).filter((name) => !poweredOutside.has(name)));
  for (const scope of scopes) scope.announce('scopeBank', scope.width, scope.height);
  return {
    scopes: scopes.map(({ id }) => id),
    things: things.map((entity) => entity.snapshot()),
    spent: world.inventory.spent.filter((spent) => ids.has(spent)),
    channels: [...channels].map((name) => [name, world.channels.ticksLeft(name)]),
    clock: world.clock,
  };
}

/** Whether there is room for a pop. What the pop itself will put back cannot be in its way. */
export function fitsOnceRestored(world: World, { hero: image, bank }: Echo): boolean {
  const isInTheWay = world.registry.solids.some(
    ({ blocks, owner }) =>
      blocks === 'all' && owner.overlaps(image) && !bank?.things.some(({ id }) => id === owner.id),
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
    const isCopied = isTakenOut && world.entities.filter(({ isCopy }) => isCopy).length < mostCopies;
    return registry.putBack(isCopied ? { ...snapshot, id: registry.nextId() } : snapshot);
  });
  for (const entity of restored) {
    if (inventory.spent.includes(entity.id) && !bank.spent.includes(entity.id)) entity.refund?.();
  }
  inventory.spent = [
    ...inventory.spent.filter((spent) => !restored.some(({ id }) => id === spent)),
    ...bank.spent,
  ];
  for (const [channel, ticks] of bank.channels) world.channels.powerFor(channel, ticks);
  registry.relist();
  for (const entity of restored) entity.afterRewind?.(world.clock - bank.clock, hero);
  // What was put back keeps its place if it can, so other crates give way first.
  const isRestored = (body: Body): number => Number(restored.includes(body));
  const crates = registry.crates.toSorted((one, other) => isRestored(one) - isRestored(other));
  // Crates go before the other bodies, since a crate that gives way may come to rest on one.
  for (const body of [...crates, ...registry.bodies]) {
    if (body.alive && !fitsShifted(body, 0, 0)) makeRoom(body);
  }
  for (const scope of scopes) scope.announce('scopeRestore', scope.width, scope.height);
}

function isInside(scopes: readonly Scope[], entity: Entity): boolean {
  return scopes.some((scope) => scope.covers(entity.site));
}

/** Moves a body out of the solid that has appeared round it, by the shortest way that leads through no rock. */
function makeRoom(body: Body): void {
  const { world, x, y, width, height } = body;
  let ways = [
    [0, -1],
    [-1, 0],
    [1, 0],
    [0, 1],
  ] as (readonly [number, number])[];
  for (let far = 1; far <= mostDisplacement; far++) {
    ways = ways.filter(([dx, dy]) => fitsTerrain(world, x + dx * far, y + dy * far, width, height));
    const [dx, dy] = ways.find(([across, down]) => fitsShifted(body, across * far, down * far)) ?? [];
    if (dx === undefined || dy === undefined) continue;
    body.placeAt(x + dx * far, y + dy * far);
    body.meetSurroundings();
    body.sense();
    return;
  }
  body.crush();
}
