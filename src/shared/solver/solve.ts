/** The solver's entry. It needs neither Node nor a page, so it runs in the command and in a worker. */
import type { Player } from '#controls/seating';
import type { Replay } from '#game/replay/replay';
import type { WorldSnapshot } from '#game/world/world';
import type { Level, Point } from '#level/level';
import { bit } from '#shared/command';
import { type Budget, RouteSearch } from './route-search';
import { type Ability, Simulation } from './simulation';
import { missedBy, type Stuck, stuckAt, stuckFor } from './stuck';
import { isVerb } from './waypoints/hint';
import { type RouteKind, type RouteStage, stagesOf } from './waypoints/stages';

export type { Stuck };

export interface SolveOptions {
  /** `direct` unless given. */
  readonly kind?: RouteKind;
  /** A route found without `resume` is played under changed rules, so it shows only that there is one. */
  readonly without?: readonly Ability[];
  /** Scales the bound on work, which is counted and not timed. At 1, a room is given up within a minute. */
  readonly effort?: number;
  /** Where to start, if not at the spawn. The replay then holds only what follows. */
  readonly from?: WorldSnapshot;
  /** In a map for two, whose way to look for while the other stands idle. It is player one's unless given. */
  readonly player?: Player;
  /** Whether the last waypoint is the goal, in place of the exit. */
  readonly stopAtLastWaypoint?: boolean;
  /** Whether to work out the puzzles that no waypoint explains. True unless given. */
  readonly puzzles?: boolean;
  /** Called several times a second. */
  readonly onProgress?: (progress: SolveProgress) => void;
}

export interface SolveProgress {
  /** From 0 to 1. It never falls, and a search that succeeds may end at any share. */
  readonly share: number;
  /** The hero's feet, in pixels, at the furthest place so far. */
  readonly place: Point;
}

/** Plain data, so that a worker can post it. */
export interface Solution {
  /** The route or, if it got stuck, the way to that place. */
  readonly replay: Replay;
  readonly stuck?: Stuck;
}

/** In the simulation's units of work, for each stage. */
const fullBudget: Budget = { directed: 4e6, puzzle: 10e6, shortening: 2e6, boss: 20e6 };
/** A map of up to two screens is a room. If heading for a room's exit does not soon work, it is a puzzle. */
const roomTiles = 2 * 40 * 23;
const roomShare = 0.05;

/** Searches the real rules for a way to the exit. The same arguments give the same result. Throws if a hint is wrong, or there is no exit. */
export function solve(level: Level, options: SolveOptions = {}): Solution {
  const { kind = 'direct', without = [], from, player, stopAtLastWaypoint, onProgress } = options;
  if (!hasExit(level)) throw new Error('A hub has no exit to find a way to.');
  const simulation = new Simulation(level, { kind, without, from, player });
  const stages = stagesOf(level, kind)
    .slice(0, stopAtLastWaypoint ? -1 : undefined)
    .filter((stage) => !isVerb(stage.kind) || simulation.mayPress(bit[stage.kind]));
  // Waypoints show a way that uses everything. A way that does without something may lie elsewhere.
  const plans = without.length > 0 && stages.length > 1 ? [stages, stages.slice(-1)] : [stages];
  // A whole room is searched sooner without them.
  if (isRoom(level) && !from) plans.reverse();

  let failure: Solution | undefined;
  for (const [index, plan] of plans.entries()) {
    const isComplete = (): boolean => plan.length > 1 || missedBy(simulation).length === 0;
    const search = new RouteSearch(
      simulation,
      plan,
      budgetFor(level, plan, options, plans.length),
      isComplete,
    );
    simulation.onWork = () =>
      onProgress?.({ share: (index + search.share) / plans.length, place: search.nearest.place });
    const end = search.solve();
    if (end) {
      simulation.goTo(end);
      const stuck = stuckFor(missedBy(simulation));
      return { replay: simulation.replayTo(end), ...(stuck && { stuck }) };
    }
    failure ??= { replay: simulation.replayTo(search.nearest.node), stuck: stuckAt(simulation, search) };
  }
  return failure as Solution;
}

/** Only a hub has none. */
function hasExit({ objects }: Level): boolean {
  return objects.some(({ type }) => type === 'exit');
}

function isRoom({ cells }: Level): boolean {
  return cells.length <= roomTiles;
}

function budgetFor(level: Level, plan: readonly RouteStage[], options: SolveOptions, plans: number): Budget {
  const { effort = 1, puzzles = true } = options;
  const isBareRoom = puzzles && plan.length === 1 && isRoom(level);
  return {
    directed: fullBudget.directed * effort * (isBareRoom ? roomShare : 1),
    puzzle: puzzles ? (fullBudget.puzzle * effort) / plans : 0,
    shortening: fullBudget.shortening * effort,
    boss: fullBudget.boss * effort,
  };
}
