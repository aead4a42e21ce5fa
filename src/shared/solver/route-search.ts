import { beatBoss } from './bosses/fight';
import { explore } from './puzzles/explore';
import { shorten } from './puzzles/shorten';
import { Goal } from './search/goal';
import { Nearest } from './search/nearest';
import { StageSearch } from './search/stage-search';
import { tilesWalledIn } from './search/walled-in';
import type { SearchNode, Simulation } from './simulation';
import type { RouteStage } from './waypoints/stages';

/** The work allowed for each stage: to head straight for it, to treat it as a puzzle, and to tidy the answer. */
export interface Budget {
  readonly directed: number;
  readonly puzzle: number;
  readonly shortening: number;
  readonly boss: number;
}

const movesPerTurn = 3000;
/** Each failed search is charged this much, so that the budget runs out even when every search is exhausted. */
const workPerFailure = 3000;

/** A walled-in hero is searched for only to find the nearest place, with this much work for each open tile. */
const workPerWalledTile = 300;

const defaultWeight = 2.5;
const retryWeights = [1.5, 4, 2.5];

/** How many stages each successive retry backtracks. */
const backtracks = [1, 2, 1, 3, 2, 4, 1, 5, 3, 6, 8];
const maxBacktrack = 12;
/** Each search that is kept holds a distance for every tile, so on a huge map fewer are. */
const mostTilesKept = 1_000_000;
const echoRetries = 10;

function spendsEcho(kind: RouteStage['kind']): boolean {
  return kind === 'pop' || kind === 'call';
}

/**
 * Searches stage by stage. When a stage cannot be reached, it backtracks and asks earlier searches for other
 * ways to arrive. When that fails too, it treats the stage as a puzzle.
 */
export class RouteSearch {
  /** The stage in hand, the state from which it is sought, and how near that has come. */
  index = 0;
  from: SearchNode;
  nearest: Nearest;
  /** Whether rock leaves no way to the stage in hand. */
  isWalledOff = false;
  private stageBegan = 0;
  /** The search that ended each of the last few stages, by stage. */
  private readonly searches = new Map<number, StageSearch>();
  private readonly searchesKept: number;

  /** `isComplete` says whether an arrival at the last stage has done all that it must on the way. */
  constructor(
    private readonly simulation: Simulation,
    readonly stages: readonly RouteStage[],
    private readonly budget: Budget,
    private readonly isComplete: () => boolean,
  ) {
    this.from = simulation.start;
    simulation.goTo(this.from);
    this.nearest = new Nearest(simulation);
    this.searchesKept = Math.min(
      maxBacktrack,
      Math.ceil(mostTilesKept / simulation.world.level.cells.length),
    );
  }

  /** From 0 to 1. */
  get share(): number {
    const { directed, puzzle, shortening } = this.budget;
    const used = (this.simulation.work - this.stageBegan) / (directed + puzzle + shortening);
    return (this.index + Math.min(1, used)) / this.stages.length;
  }

  /** Returns the state in which the last stage is met, if it gets there. */
  solve(): SearchNode | undefined {
    const { simulation } = this;
    for (const [index, stage] of this.stages.entries()) {
      simulation.goTo(this.from);
      this.index = index;
      this.stageBegan = simulation.work;
      this.nearest = new Nearest(simulation);
      this.searches.delete(index - this.searchesKept);
      const direct = this.headFor(stage, index);
      const arrival = direct && this.isEnough(direct) ? direct : (this.puzzleOut(stage) ?? direct);
      if (!arrival) return undefined;
      simulation.allow(this.budget.boss);
      this.from = beatBoss(simulation, arrival) ?? arrival;
      // A retry must not go back to before a puzzle was solved, or a boss beaten.
      if (this.from !== direct) this.searches.clear();
    }
    return this.from;
  }

  private isEnough(node: SearchNode): boolean {
    this.simulation.goTo(node);
    return this.index < this.stages.length - 1 || this.isComplete();
  }

  private headFor(stage: RouteStage, index: number): SearchNode | undefined {
    this.simulation.allow(this.budget.directed);
    const search = new StageSearch(this.simulation, stage, this.from, defaultWeight, this.nearest);
    this.searches.set(index, search);
    const isPlace = search.goal.needsPlace && (stage.kind === 'reach' || stage.kind === 'exit');
    const walledTiles = isPlace ? tilesWalledIn(this.simulation, stage.boxes) : undefined;
    this.isWalledOff = walledTiles !== undefined;
    if (walledTiles) this.simulation.allow(Math.min(this.budget.directed, walledTiles * workPerWalledTile));
    for (let turn = 0; !this.simulation.exhausted; turn++) {
      const heuristicWeight = retryWeights[turn % retryWeights.length] as number;
      const back = backtracks[turn % backtracks.length] as number;
      const arrival =
        this.run(search, movesPerTurn) ??
        this.retryEcho(index) ??
        this.retry(index - back, index, heuristicWeight, movesPerTurn);
      if (arrival) return arrival;
    }
    return undefined;
  }

  private puzzleOut(stage: RouteStage): SearchNode | undefined {
    const { simulation, budget, from, nearest } = this;
    if (this.isWalledOff) return undefined;
    if (budget.puzzle === 0 || (stage.kind !== 'reach' && stage.kind !== 'exit')) return undefined;
    this.searches.clear();
    simulation.goTo(from);
    const goal = new Goal(stage, simulation);
    const quest = {
      start: from,
      isMet: () => goal.isMet() && this.isEnough(simulation.node),
      onNews: () => nearest.note(goal),
    };
    simulation.allow(budget.puzzle);
    const found = explore(simulation, quest);
    simulation.allow(budget.shortening);
    return found && shorten(simulation, quest, found);
  }

  /** Soon after a pop or a call, the likeliest fault is in the echo that was pushed, so many others get a quick try. */
  private retryEcho(index: number): SearchNode | undefined {
    const pushes: number[] = [];
    let origin: number | undefined;
    for (const [at, { kind }] of this.stages.slice(0, index + 1).entries()) {
      if (kind === 'push') pushes.push(at - 1);
      if (spendsEcho(kind)) origin = pushes.pop();
    }
    const justSpent = this.stages
      .slice(Math.max(0, index - 1), index + 1)
      .some(({ kind }) => spendsEcho(kind));
    if (!justSpent || origin === undefined || !this.searches.has(origin)) return undefined;
    for (let attempt = 0; attempt < echoRetries; attempt++) {
      const arrival = this.retry(origin, index, defaultWeight, movesPerTurn / echoRetries);
      if (arrival) return arrival;
    }
    return undefined;
  }

  /** Takes a new arrival at stage `from`, and searches afresh from there to the end of stage `index`. */
  private retry(
    from: number,
    index: number,
    heuristicWeight: number,
    lastBudget: number,
  ): SearchNode | undefined {
    const earlier = this.searches.get(from);
    let node = earlier && this.run(earlier, movesPerTurn);
    const fresh: StageSearch[] = [];
    for (const stage of this.stages.slice(from + 1, index + 1)) {
      if (!node) return undefined;
      const search = new StageSearch(this.simulation, stage, node, heuristicWeight);
      fresh.push(search);
      node = this.run(search, stage === this.stages[index] ? lastBudget : movesPerTurn);
    }
    if (node) for (const [step, search] of fresh.entries()) this.searches.set(from + 1 + step, search);
    return node;
  }

  private run(search: StageSearch, moves: number): SearchNode | undefined {
    const arrival = search.next(moves);
    if (!arrival) this.simulation.charge(workPerFailure);
    return arrival;
  }
}
