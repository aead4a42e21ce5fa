/** The solver's entry. It needs neither Node nor a page, so it runs in the command and in a worker. */
import type { Replay } from '#game/replay/replay';
import type { WorldSnapshot } from '#game/world/world';
import type { Level, Point } from '#level/level';
import { findRoute } from './find-route';
import type { Ability } from './simulation';
import type { RouteKind } from './waypoints/stages';

export interface SolveOptions {
  /** `direct` unless given. */
  readonly kind?: RouteKind;
  /** A route found without `resume` is played under changed rules, so it shows only that there is one. */
  readonly without?: readonly Ability[];
  /** Scales the bound on work, which is counted and not timed. At 1, a room is given up within a minute. */
  readonly effort?: number;
  /** Where to start, if not at the spawn. The replay then holds only what follows. */
  readonly from?: WorldSnapshot;
  /** Whether the last waypoint is the goal, in place of the exit. */
  readonly stopAtLastWaypoint?: boolean;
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

export interface Stuck {
  readonly message: string;
  /** The hero's feet, in pixels. */
  readonly place: Point;
  /** Where the hero got to in the search that failed. */
  readonly explored: readonly Point[];
}

const movesAtFullEffort = 80_000;

/** Searches the real rules for a way to the exit. The same arguments give the same result. Throws if a hint is wrong. */
export function solve(level: Level, options: SolveOptions = {}): Solution {
  const { kind = 'direct', effort = 1 } = options;
  const { replay, failure } = findRoute(level, kind, effort * movesAtFullEffort, options);
  return { replay, ...(failure && { stuck: failure }) };
}
