import type { Entity } from '#game/entity';
import { DistanceField } from '../search/distance-field';
import { gapBetween } from '../search/sight';
import type { Simulation } from '../simulation';

const mostLandmarks = 16;
/** Each field holds a distance for every tile, so a huge map gets fewer. */
const mostTiles = 1_000_000;

/** The ways to the nearest things that a player would walk up to. */
export function waysToLandmarks(simulation: Simulation): DistanceField[] {
  const { world, hero } = simulation;
  const { props, touchable, relays, scopes, crates } = world.registry;
  const wired = props.filter(({ powers, obstacle }) => powers !== '' || obstacle !== undefined);
  return [
    ...new Set<Entity>([...wired, ...touchable.map(({ owner }) => owner), ...relays, ...scopes, ...crates]),
  ]
    .sort((one, other) => gapBetween(hero, one) - gapBetween(hero, other))
    .slice(0, Math.min(mostLandmarks, mostTiles / world.level.cells.length))
    .map(({ left, top, width, height }) => new DistanceField(simulation, [{ left, top, width, height }]));
}
