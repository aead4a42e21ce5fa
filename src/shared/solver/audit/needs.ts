/** Which verbs a level needs, as far as a bounded search can tell. */
import { waypointForm } from '#game/world/markers';
import { World, type WorldSnapshot } from '#game/world/world';
import type { Level, Point } from '#level/level';
import { channelsOf } from '#level/object-form';
import type { Command } from '#shared/command';
import { type Ability, Simulation } from '../simulation';
import { solve } from '../solve';
import { endGuide, type Guide, type Puzzle, puzzlesOf, routeGuides, shortcutGuides, uses } from './puzzles';
import { playTo, type RouteLog } from './route-log';

const abilities: readonly Ability[] = ['push', 'resume', 'call'];

/** The solver's effort for each search, when an audit's is 1. A puzzle with its waypoints takes far less than a room without. */
const effortPerSearch = 0.03;

export interface NeedsOptions {
  /** Scales the bound on each search. */
  readonly effort?: number;
  /** Whether to go on to the other puzzles once one has shown that a verb is needed. */
  readonly everyPuzzle?: boolean;
}

/** One puzzle, searched without one verb. */
export interface Trial {
  readonly without: Ability;
  /** The puzzle's first push. */
  readonly place: Point;
  /** `unsure` if the search failed even with every verb allowed, so that its failure shows little. */
  readonly result: 'passed' | 'blocked' | 'unsure';
}

export interface Needs {
  readonly verbs: readonly Ability[];
  readonly trials: readonly Trial[];
}

export function findNeeds(log: RouteLog, { effort = 1, everyPuzzle = false }: NeedsOptions): Needs {
  const world = new World(log.level);
  const trials: Trial[] = [];
  const has = (verb: Ability, wanted: Trial['result']): boolean =>
    trials.some(({ without, result }) => without === verb && result === wanted);
  for (const puzzle of puzzlesOf(log)) {
    const open = abilities.filter((verb) => uses(puzzle, verb) && (everyPuzzle || !has(verb, 'blocked')));
    if (open.length === 0) continue;
    const search = new PuzzleSearch(log, puzzle, playTo(world, log, puzzle.fromTick).snapshot(), effort);
    // A way with no echo at all is also a way without the other verbs.
    const needsNoEcho = search.passesWithout('push');
    const needed = open.filter((verb) => !needsNoEcho && (verb === 'push' || !search.passesWithout(verb)));
    const failure = needed.length > 0 && search.passesWithEveryVerb() ? 'blocked' : 'unsure';
    const place = puzzle.echoes[0]?.place as Point;
    for (const without of open)
      trials.push({ without, place, result: needed.includes(without) ? failure : 'passed' });
  }
  return { verbs: abilities.filter((verb) => has(verb, 'blocked') || has(verb, 'unsure')), trials };
}

/** Looks for another way from the start of a puzzle to its end, which gains as much as the route did. */
class PuzzleSearch {
  /** The world as the route leaves the puzzle. */
  private readonly end: World;
  private readonly channels: readonly string[];

  constructor(
    private readonly log: RouteLog,
    private readonly puzzle: Puzzle,
    private readonly from: WorldSnapshot,
    private readonly effort: number,
  ) {
    this.end = new World(log.level);
    this.end.restore(from);
    playTo(this.end, log, puzzle.toTick);
    const powered = log.level.objects.flatMap(channelsOf).filter((name) => this.end.channels.powered(name));
    this.channels = this.end.finished ? [] : powered;
  }

  passesWithout(verb: Ability): boolean {
    const { log, puzzle, end } = this;
    const shortcut = end.finished ? [] : shortcutGuides(log, puzzle, this.channels);
    const followed = routeGuides(log, puzzle, [verb]);
    // When waypoints fail, the solver tries the end alone by itself.
    const isAnotherPlan = shortcut.length > 0 && shortcut.length < followed.length;
    return this.passes([verb], followed) || (isAnotherPlan && this.passes([verb], shortcut));
  }

  passesWithEveryVerb(): boolean {
    return this.passes([], routeGuides(this.log, this.puzzle, []));
  }

  private passes(without: readonly Ability[], guides: readonly Guide[]): boolean {
    const { log, puzzle, from, end } = this;
    const level = withWaypoints(log.level, end.finished ? guides : [...guides, endGuide(log, puzzle)]);
    const effort = this.effort * effortPerSearch;
    const { replay, stuck } = solve(level, {
      from,
      without,
      effort,
      stopAtLastWaypoint: !end.finished,
    });
    if (stuck) return false;
    // Waypoints cannot ask for everything, such as two keys from one, so the way is played and compared.
    const simulation = new Simulation(log.level, { kind: 'direct', without, from });
    for (const { ticks, commands } of replay.spans) simulation.play({ ...(commands[0] as Command), ticks });
    const { finished, inventory, channels } = simulation.world;
    if (finished || end.finished) return finished;
    return inventory.keys >= end.inventory.keys && this.channels.every((name) => channels.powered(name));
  }
}

function withWaypoints(level: Level, guides: readonly Guide[]): Level {
  const lastId = level.objects.reduce((most, { id }) => Math.max(most, id), 0);
  const waypoints = guides.map((guide, order) => ({
    ...guide,
    type: waypointForm.type,
    id: lastId + 1 + order,
    order,
  }));
  return {
    ...level,
    objects: [...level.objects.filter((object) => !waypointForm.owns(object)), ...waypoints],
  };
}
