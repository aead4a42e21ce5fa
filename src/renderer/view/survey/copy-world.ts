import type { Entity } from '#game/entity';
import { Roles } from '#game/roles';
import { World } from '#game/world/world';

/** A world to try things on. Nothing done to it reaches the original. */
export function copyOf(world: World): World {
  const copy = new World(world.level, world.savePoint);
  copy.restore(world.snapshot());
  return copy;
}

/**
 * The world's entities as a hero would find them now. A platform or crusher that sleeps stays where it was last
 * seen and catches up with the clock as it wakes, so a woken copy takes its place.
 */
export function entitiesAsIfAwake(world: World): Entity[] {
  const sleepers = Roles.of(copyOf(world).entities).props.filter(({ awake, rhythm }) => !awake && rhythm);
  for (const prop of sleepers) prop.step();
  const woken = new Map<number, Entity>(sleepers.map((prop) => [prop.id, prop]));
  return world.entities.map((entity) => woken.get(entity.id) ?? entity);
}
