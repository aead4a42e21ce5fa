import type { Hero } from '#game/hero/hero';
import { Entrance } from '#game/props/entrance';
import { Trophy } from '#game/props/trophy';
import type { World } from '#game/world/world';

/** The entrance that one of those heroes is standing at. */
export function entranceAt({ registry }: World, heroes: readonly Hero[]): Entrance | undefined {
  return registry.props.find(
    (prop): prop is Entrance => prop instanceof Entrance && heroes.some((hero) => prop.isReachedBy(hero)),
  );
}

/** The trophy that one of those heroes is standing before. */
export function trophyAt({ registry }: World, heroes: readonly Hero[]): Trophy | undefined {
  return registry.props.find(
    (prop): prop is Trophy => prop instanceof Trophy && heroes.some((hero) => prop.isReachedBy(hero)),
  );
}
