import { type Replay, record, type Span } from '#game/replay/replay';
import { World } from '#game/world/world';
import { footOf } from '#level/geometry';
import type { Level, LevelObject, Point } from '#level/level';
import { beatBoss } from './bosses/fight';
import { Leg, type SearchNode, type Trail } from './search/leg';
import { describePlace, type RouteKind, type Stage, stagesOf } from './waypoints/stages';

export interface RouteResult {
  /** The route or, after a failure, the attempt that got nearest. */
  readonly replay: Replay;
  /** What could not be reached, and how near the search got. */
  readonly failure?: { readonly message: string; readonly explored: readonly Point[] };
  /** How many moves were tried for each stage. */
  readonly work: readonly (readonly [stage: string, moves: number])[];
}

/** Budgets are counted in moves tried, never in time, so that every computer finds the same route. */
const movesPerStage = 80_000;
const movesPerTurn = 3000;
/** Setting a leg up is work too, and counting it ends a search in which every leg is exhausted. */
const movesPerFailure = 100;

const usualGreed = 2.5;
const retryGreeds = [1.5, 4, 2.5];

/** How many stages each retry in turn goes back. */
const retreats = [1, 2, 1, 3, 2, 4, 1, 5, 3, 6, 8];
const longestRetreat = 12;
const echoRetries = 10;

/** Searches the real rules for a way through a level's waypoints to its exit. Throws if a hint is wrong. */
export function findRoute(level: Level, kind: RouteKind, budget = movesPerStage): RouteResult {
  return new Journey(level, kind, budget).travel();
}

/** The legs so far. When one finds no way on, the earlier ones are asked for other ways to arrive. */
class Journey {
  private readonly world: World;
  private readonly stages: readonly Stage[];
  /** The search that ended each of the last few stages, by stage. */
  private readonly legs = new Map<number, Leg>();
  private work = 0;

  constructor(
    private readonly level: Level,
    private readonly kind: RouteKind,
    private readonly budget: number,
  ) {
    this.world = new World(level);
    this.stages = stagesOf(level, kind);
  }

  travel(): RouteResult {
    const work: [string, number][] = [];
    let node: SearchNode = { snapshot: this.world.snapshot(), trail: undefined, restarted: [] };
    for (const [index, stage] of this.stages.entries()) {
      const leg = new Leg(this.world, stage, node, this.kind, usualGreed);
      const arrival = this.finish(leg, index);
      work.push([stage.name, this.work]);
      if (!arrival) {
        const failure = { message: this.describeFailure(stage, leg, node), explored: leg.explored };
        return { replay: this.replayOf(leg.nearest?.trail), failure, work };
      }
      this.legs.delete(index - longestRetreat);
      node = beatBoss(this.world, arrival) ?? arrival;
      // A retry must not go back to before a boss was beaten.
      if (node !== arrival) this.legs.clear();
    }
    const message = this.kind === 'proof' ? this.describeOmissions(node) : '';
    return {
      replay: this.replayOf(node.trail),
      work,
      ...(message && { failure: { message, explored: [] } }),
    };
  }

  private finish(leg: Leg, index: number): SearchNode | undefined {
    this.work = 0;
    this.legs.set(index, leg);
    for (let turn = 0; this.work < this.budget; turn++) {
      const greed = retryGreeds[turn % retryGreeds.length] as number;
      const arrival =
        this.run(leg, movesPerTurn) ??
        this.retryEcho(index) ??
        this.retry(index - (retreats[turn % retreats.length] as number), index, greed, movesPerTurn);
      if (arrival) return arrival;
    }
    return undefined;
  }

  /** Soon after a pop, the likeliest fault is in the echo that was pushed, so many others get a quick try. */
  private retryEcho(index: number): SearchNode | undefined {
    const pushes: number[] = [];
    let origin: number | undefined;
    for (const [at, { kind }] of this.stages.slice(0, index + 1).entries()) {
      if (kind === 'push') pushes.push(at - 1);
      if (kind === 'pop') origin = pushes.pop();
    }
    const justPopped = this.stages
      .slice(Math.max(0, index - 1), index + 1)
      .some(({ kind }) => kind === 'pop');
    if (!justPopped || origin === undefined || !this.legs.has(origin)) return undefined;
    for (let attempt = 0; attempt < echoRetries; attempt++) {
      const arrival = this.retry(origin, index, usualGreed, movesPerTurn / echoRetries);
      if (arrival) return arrival;
    }
    return undefined;
  }

  /** Takes a new arrival at stage `from`, and searches afresh from there to the end of stage `index`. */
  private retry(from: number, index: number, greed: number, lastBudget: number): SearchNode | undefined {
    const earlier = this.legs.get(from);
    let node = earlier && this.run(earlier, movesPerTurn);
    const fresh: Leg[] = [];
    for (const stage of this.stages.slice(from + 1, index + 1)) {
      if (!node) return undefined;
      const leg = new Leg(this.world, stage, node, this.kind, greed);
      fresh.push(leg);
      node = this.run(leg, stage === this.stages[index] ? lastBudget : movesPerTurn);
    }
    if (node) for (const [step, leg] of fresh.entries()) this.legs.set(from + 1 + step, leg);
    return node;
  }

  private run(leg: Leg, budget: number): SearchNode | undefined {
    const before = leg.work;
    const arrival = leg.next(budget);
    this.work += leg.work - before + (arrival ? 0 : movesPerFailure);
    return arrival;
  }

  private describeFailure(stage: Stage, { nearest }: Leg, start: SearchNode): string {
    this.world.restore(start.snapshot);
    const { heroes, inventory } = this.world;
    const echoes = `${heroes[0]?.echoes.length} of ${inventory.echoSlots} echoes`;
    const from = `It set out from ${describePlace(heroes[0] as Point)}, with ${echoes} and ${inventory.keys} keys`;
    const health = nearest?.foeHealth ? `, with ${nearest.foeHealth} health left in its enemies` : '';
    return `No way was found to ${stage.name}. ${from}, and got nearest at ${describePlace(nearest?.place as Point)}${health}.`;
  }

  private describeOmissions({ snapshot, restarted }: SearchNode): string {
    const visited = [...snapshot.savePoint.cogs, ...restarted];
    const name = (object: LevelObject): string => `the ${object.type} at ${describePlace(footOf(object))}`;
    const missed = this.level.objects
      .filter(({ type, id }) => (type === 'cog' || type === 'checkpoint') && !visited.includes(id))
      .map(name);
    return missed.length > 0
      ? `It missed ${missed.join(' and ')}. Add a waypoint there, with the hint "cog".`
      : '';
  }

  private replayOf(trail: Trail | undefined): Replay {
    const beats = [];
    for (let link = trail; link; link = link.before) beats.push(link.beat);
    const spans: Span[] = [];
    for (const beat of beats.reverse()) for (let tick = 0; tick < beat.ticks; tick++) record(spans, [beat]);
    return { level: this.level.id, spans };
  }
}
