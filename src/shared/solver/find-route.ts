import { type Replay, record, type Span } from '#game/replay/replay';
import type { World } from '#game/world/world';
import { footOf } from '#level/geometry';
import type { Level, LevelObject, Point } from '#level/level';
import { bit } from '#shared/command';
import { beatBoss } from './bosses/fight';
import { type InputHistory, type SearchNode, StageSearch } from './search/stage-search';
import { Simulation } from './simulation';
import type { SolveOptions, Stuck } from './solve';
import { isVerb } from './waypoints/hint';
import { describePlace, type RouteKind, type RouteStage, stagesOf } from './waypoints/stages';

export interface RouteResult {
  /** The route or, after a failure, the attempt that got nearest. */
  readonly replay: Replay;
  /** What could not be reached, and how near the search got. */
  readonly failure?: Stuck;
  /** How many moves were tried for each stage. */
  readonly work: readonly (readonly [stage: string, moves: number])[];
}

/** Budgets are counted in moves tried, never in time, so that every computer finds the same route. */
const movesPerStage = 80_000;
const movesPerTurn = 3000;
/**
 * Each failed search is charged this many moves, so that the budget runs out even when every search is
 * exhausted.
 */
const movesPerFailure = 100;

const defaultWeight = 2.5;
const retryWeights = [1.5, 4, 2.5];

/** How many stages each successive retry backtracks. */
const backtracks = [1, 2, 1, 3, 2, 4, 1, 5, 3, 6, 8];
const maxBacktrack = 12;
const echoRetries = 10;

/** Searches the real rules for a way through a level's waypoints to its exit. Throws if a hint is wrong. */
export function findRoute(
  level: Level,
  kind: RouteKind,
  budget = movesPerStage,
  options: SolveOptions = {},
): RouteResult {
  return new RouteSearch(level, kind, budget, options).solve();
}

function spendsEcho(kind: RouteStage['kind']): boolean {
  return kind === 'pop' || kind === 'call';
}

/**
 * Searches stage by stage. When a stage cannot be reached, it backtracks and asks earlier searches for other
 * ways to arrive.
 */
class RouteSearch {
  private readonly simulation: Simulation;
  private readonly world: World;
  private readonly stages: readonly RouteStage[];
  /** The search that ended each of the last few stages, by stage. */
  private readonly searches = new Map<number, StageSearch>();
  private work = 0;

  constructor(
    private readonly level: Level,
    private readonly kind: RouteKind,
    private readonly budget: number,
    private readonly options: SolveOptions,
  ) {
    this.simulation = new Simulation(level, options.without);
    this.world = this.simulation.world;
    if (options.from) this.world.restore(options.from);
    this.stages = stagesOf(level, kind)
      .slice(0, options.stopAtLastWaypoint ? -1 : undefined)
      .filter(({ kind }) => !isVerb(kind) || this.simulation.allows(bit[kind]));
  }

  solve(): RouteResult {
    const work: [string, number][] = [];
    let node: SearchNode = { snapshot: this.world.snapshot(), history: undefined, restarted: [] };
    for (const [index, stage] of this.stages.entries()) {
      const search = new StageSearch(this.simulation, stage, node, this.kind, defaultWeight);
      const arrival = this.solveStage(search, index);
      work.push([stage.name, this.work]);
      if (!arrival) {
        const failure = {
          message: this.describeFailure(stage, search, node),
          place: search.nearest?.place as Point,
          explored: search.explored,
        };
        return { replay: this.replayOf(search.nearest?.history), failure, work };
      }
      this.searches.delete(index - maxBacktrack);
      node = beatBoss(this.world, arrival) ?? arrival;
      // A retry must not go back to before a boss was beaten.
      if (node !== arrival) this.searches.clear();
    }
    const message = this.kind === 'proof' ? this.describeMissed(node) : '';
    return {
      replay: this.replayOf(node.history),
      work,
      ...(message && {
        failure: { message, place: { x: this.simulation.hero.x, y: this.simulation.hero.y }, explored: [] },
      }),
    };
  }

  private solveStage(search: StageSearch, index: number): SearchNode | undefined {
    this.work = 0;
    this.searches.set(index, search);
    for (let turn = 0; this.work < this.budget; turn++) {
      const share = (index + this.work / this.budget) / this.stages.length;
      this.options.onProgress?.({ share, place: search.nearest?.place as Point });
      const heuristicWeight = retryWeights[turn % retryWeights.length] as number;
      const arrival =
        this.run(search, movesPerTurn) ??
        this.retryEcho(index) ??
        this.retry(
          index - (backtracks[turn % backtracks.length] as number),
          index,
          heuristicWeight,
          movesPerTurn,
        );
      if (arrival) return arrival;
    }
    return undefined;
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
      const search = new StageSearch(this.simulation, stage, node, this.kind, heuristicWeight);
      fresh.push(search);
      node = this.run(search, stage === this.stages[index] ? lastBudget : movesPerTurn);
    }
    if (node) for (const [step, search] of fresh.entries()) this.searches.set(from + 1 + step, search);
    return node;
  }

  private run(search: StageSearch, budget: number): SearchNode | undefined {
    const before = search.work;
    const arrival = search.next(budget);
    this.work += search.work - before + (arrival ? 0 : movesPerFailure);
    return arrival;
  }

  private describeFailure(stage: RouteStage, { nearest }: StageSearch, start: SearchNode): string {
    this.world.restore(start.snapshot);
    const { heroes, inventory } = this.world;
    const echoes = `${heroes[0]?.echoes.length} of ${inventory.echoSlots} echoes`;
    const from = `It set out from ${describePlace(heroes[0] as Point)}, with ${echoes} and ${inventory.keys} keys`;
    const health = nearest?.enemyHealth ? `, with ${nearest.enemyHealth} health left in its enemies` : '';
    return `No way was found to ${stage.name}. ${from}, and got nearest at ${describePlace(nearest?.place as Point)}${health}.`;
  }

  private describeMissed({ snapshot, restarted }: SearchNode): string {
    const visited = [...snapshot.savePoint.cogs, ...restarted];
    const name = (object: LevelObject): string => `the ${object.type} at ${describePlace(footOf(object))}`;
    const missed = this.level.objects
      .filter(({ type, id }) => (type === 'cog' || type === 'checkpoint') && !visited.includes(id))
      .map(name);
    return missed.length > 0
      ? `It missed ${missed.join(' and ')}. Add a waypoint there, with the hint "cog".`
      : '';
  }

  private replayOf(history: InputHistory | undefined): Replay {
    const beats = [];
    for (let link = history; link; link = link.before) beats.push(link.beat);
    const spans: Span[] = [];
    for (const beat of beats.reverse()) for (let tick = 0; tick < beat.ticks; tick++) record(spans, [beat]);
    return { level: this.level.id, spans };
  }
}
