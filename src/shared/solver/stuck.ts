/** What to tell a level's author when there is no route. */
import { footOf } from '#level/geometry';
import type { LevelObject, Point } from '#level/level';
import type { RouteSearch } from './route-search';
import type { Simulation } from './simulation';
import { describePlace, proofTargetsOf, type RouteStage } from './waypoints/stages';

export interface Stuck {
  readonly message: string;
  /** The hero's feet, in pixels. */
  readonly place: Point;
  /** Where the hero got to in the search that failed. */
  readonly explored: readonly Point[];
}

export function stuckAt(simulation: Simulation, search: RouteSearch): Stuck {
  const { stages, index, from, nearest, isWalledOff } = search;
  simulation.goTo(from);
  const { hero } = simulation;
  const { echoSlots, keys } = simulation.world.inventory;
  const { name } = stages[index] as RouteStage;
  const { place, explored, enemyHealth } = nearest;
  const start = `It set out from ${describePlace(hero)}, with ${hero.echoes.length} of ${echoSlots} echoes and ${keys} keys`;
  const health = enemyHealth ? `, with ${enemyHealth} health left in its enemies` : '';
  const cause = isWalledOff ? ': rock walls it off' : '';
  const message = `No way was found to ${name}${cause}. ${start}, and got nearest at ${describePlace(place)}${health}.`;
  return { message, place, explored };
}

/** The cogs that a proof has not taken by now, and the checkpoints that it has not restarted at. */
export function missedBy({ world, node, rules }: Simulation): LevelObject[] {
  if (rules.kind !== 'proof') return [];
  const visited = [...world.savePoint.cogs, ...node.restarted];
  return proofTargetsOf(world.level).filter(({ id }) => !visited.includes(id));
}

export function stuckFor(missed: readonly LevelObject[]): Stuck | undefined {
  if (!missed[0]) return undefined;
  const names = missed.map((object) => `the ${object.type} at ${describePlace(footOf(object))}`);
  const message = `It missed ${names.join(' and ')}. Add a waypoint there, with the hint "cog".`;
  return { message, place: footOf(missed[0]), explored: [] };
}
