/** What to tell a level's author when there is no route. */
import { footOf } from '#level/geometry';
import type { LevelObject, Point } from '#level/level';
import { formatList, inSequence, msg, t } from '#words';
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
  const values = {
    start: describePlace(hero),
    echoes: hero.echoes.length,
    echoSlots,
    keys,
    end: describePlace(place),
  };
  const message = inSequence([
    isWalledOff
      ? t('No way was found to {target}: rock walls it off.', { target: name })
      : t('No way was found to {target}.', { target: name }),
    enemyHealth
      ? t(
          'It set out from {start}, with {echoes} of {echoSlots} echoes and {keys, plural, one {# key} other {# keys}}, and got nearest at {end}, with {enemyHealth} health left in its enemies.',
          { ...values, enemyHealth },
        )
      : t(
          'It set out from {start}, with {echoes} of {echoSlots} echoes and {keys, plural, one {# key} other {# keys}}, and got nearest at {end}.',
          values,
        ),
  ]);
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
  const names = missed.map((object) =>
    t(object.type === 'cog' ? msg('the cog at {place}') : msg('the checkpoint at {place}'), {
      place: describePlace(footOf(object)),
    }),
  );
  const message = t('It missed {names}. Add a waypoint there, with the hint "cog".', {
    names: formatList(names),
  });
  return { message, place: footOf(missed[0]), explored: [] };
}
