import { clamp } from '#game/maths';
import type { World, WorldSnapshot } from '#game/world/world';
import type { Point } from '#level/level';
import { bit } from '#shared/command';
import type { Simulation } from '../simulation';
import { type Beat, beatTicks, isVerb } from '../waypoints/hint';
import type { RouteKind, RouteStage } from '../waypoints/stages';
import { Goal } from './goal';
import { Heap } from './heap';
import { arrivalKeyOf, regionKeyOf, stateKeyOf } from './keys';
import { movesFor, pauseTicks, type SearchMove } from './moves';
import { surroundingsOf } from './surroundings';

/** The input so far, as a linked list with the newest first, so that branches share their common past. */
export interface InputHistory {
  readonly beat: Beat;
  readonly before: InputHistory | undefined;
}

/** A state of the world that the search has reached, and how. */
export interface SearchNode {
  readonly snapshot: WorldSnapshot;
  readonly history: InputHistory | undefined;
  /** The checkpoints that a proof has restarted at. */
  readonly restarted: readonly number[];
}

interface Branch extends SearchNode {
  /** Ticks spent, plus penalties. */
  readonly cost: number;
  /** What is still to try from here, likeliest last. */
  readonly moves: SearchMove[];
  /** The estimate when the hero was last on a floor or in water. */
  readonly groundedEstimate: number;
  /** Whether it is in a jump among timed props, where changing the input is penalised. */
  readonly committed: boolean;
  /** An extra penalty on every move after its first. */
  retryPenalty: number;
}

/** In ticks. Each is added to what a branch has cost, or to how long it waits in the queue. */
const penalty = {
  damage: 500,
  lostEcho: 2000,
  pause: 1,
  changeOfInput: 1.5,
  eachMoveTried: 2,
  eachVisit: 16,
  swerve: 20,
};

/** Ticks cost less where waiting may help, or the search would try every other move before it waited. */
const waitingTickCost = 0.25;

/** The most that one jump can improve the estimate, in ticks. */
const maxJumpGain = 40;

/** A restart loses speed and charge. This cancels that cost, or the search would avoid checkpoints. */
const restartRefund = 400;

const restart: SearchMove = [bit.restart, 0].map((held) => ({ held, aim: null, ticks: beatTicks }));

/**
 * A best-first search of the real rules, from one node to one stage. It tries one move at a time, so open
 * ground is quick, and it penalises regions that it has often visited, so it escapes dead ends.
 */
export class StageSearch {
  /** The moves tried so far. */
  work = 0;
  /** Where the hero has been, and the place from which the stage seemed nearest. */
  readonly explored: Point[] = [];
  nearest:
    | { estimate: number; place: Point; history: InputHistory | undefined; enemyHealth: number }
    | undefined;
  private readonly world: World;
  private readonly goal: Goal;
  private readonly queue = new Heap<Branch>();
  private readonly cheapest = new Map<number, number>();
  private readonly visitsByRegion = new Map<number, number>();
  private readonly arrivals = new Set<number>();
  private metAtStart: SearchNode | undefined;
  /** The node that the world is in, if it is known to be in one. */
  private loaded: SearchNode | undefined;

  /** `heuristicWeight` is the weight of the estimate against the cost so far, as in weighted A*. */
  constructor(
    private readonly simulation: Simulation,
    private readonly stage: RouteStage,
    start: SearchNode,
    private readonly kind: RouteKind,
    private readonly heuristicWeight: number,
  ) {
    const { world } = simulation;
    this.world = world;
    world.restore(start.snapshot);
    this.goal = new Goal(stage, world);
    if (this.goal.isMet()) this.metAtStart = start;
    this.branch(start.history, start.restarted, 0, 0);
  }

  get exhausted(): boolean {
    return this.queue.size === 0;
  }

  /** Searches on, for at most `budget` moves, to an arrival that is unlike those before it. */
  next(budget: number): SearchNode | undefined {
    let arrival = this.metAtStart;
    this.metAtStart = this.loaded = undefined;
    for (const end = this.work + budget; !arrival && this.work < end && !this.exhausted; this.work++) {
      const priority = this.queue.lowest;
      const from = this.queue.take();
      const move = from.moves.pop() as SearchMove;
      if (from.moves.length > 0) this.queue.add(from, priority + penalty.eachMoveTried + from.retryPenalty);
      from.retryPenalty = 0;
      arrival = this.attempt(from, move);
    }
    return arrival;
  }

  private attempt(from: Branch, move: SearchMove): SearchNode | undefined {
    const { world, goal, stage } = this;
    if (this.loaded !== from) world.restore(from.snapshot);
    this.loaded = undefined;
    // Before a verb or a script, the goal must hold as the move ends. Otherwise any tick will do.
    const mustHoldAtEnd = [...stage.hint.words].some(isVerb) || stage.hint.script.length > 0;
    const tickCost = goal.involvesWaiting ? waitingTickCost : 1;
    let { history, cost, restarted } = from;
    let met = false;
    const beats = [...move];
    for (const beat of beats) {
      if (!this.simulation.allows(beat.held)) return undefined;
      const changePenalty = from.committed ? penalty.swerve : penalty.changeOfInput;
      cost += beat.ticks === pauseTicks && !goal.isFight ? penalty.pause : beat.ticks * tickCost;
      cost += beat.held === history?.beat.held ? 0 : changePenalty;
      history = { beat, before: history };
      const commands = [beat];
      for (let tick = 0; tick < beat.ticks && !world.finished; tick++) {
        const { health } = goal.hero;
        this.simulation.step(commands);
        if (!goal.hero.alive) return undefined;
        if (goal.hero.health < health) cost += penalty.damage;
        if (world.events.some(({ type }) => type === 'echoErased')) cost += penalty.lostEcho;
        met = (met && !mustHoldAtEnd) || goal.isMet();
      }
      const { checkpoint } = world.savePoint;
      if (this.kind === 'proof' && checkpoint !== 0 && !restarted.includes(checkpoint)) {
        restarted = [...restarted, checkpoint];
        beats.push(...restart);
        cost -= restartRefund;
      }
    }
    if (met && this.isNewArrival()) return { snapshot: world.snapshot(), history, restarted };
    if (!world.finished && (stage.kind === 'reach' || stage.kind === 'exit'))
      this.branch(history, restarted, cost, from.groundedEstimate);
    return undefined;
  }

  private isNewArrival(): boolean {
    const arrival = arrivalKeyOf(this.goal.hero);
    const isNew = !this.arrivals.has(arrival);
    this.arrivals.add(arrival);
    return isNew;
  }

  /** Queues the world's present state, unless one much like it has been reached as cheaply. */
  private branch(
    history: InputHistory | undefined,
    restarted: readonly number[],
    cost: number,
    lastGroundedEstimate: number,
  ): void {
    const { world, goal } = this;
    const nearby = surroundingsOf(goal.hero);
    const key = stateKeyOf(goal, nearby);
    if ((this.cheapest.get(key) ?? Number.POSITIVE_INFINITY) <= cost) return;
    this.cheapest.set(key, cost);

    const region = regionKeyOf(goal, nearby);
    const visits = this.visitsByRegion.get(region) ?? 0;
    this.visitsByRegion.set(region, visits + 1);
    const estimate = goal.estimate();
    const place = { x: goal.hero.x, y: goal.hero.y };
    if (visits === 0) this.explored.push(place);
    if (!this.nearest || estimate < this.nearest.estimate) {
      this.nearest = { estimate, place, history, enemyHealth: goal.enemyHealth };
    }
    const airborne = !goal.hero.onFloor && !goal.hero.inWater;
    const groundedEstimate = airborne ? lastGroundedEstimate : estimate;
    // Among timed props, steering cannot save a badly timed jump. So changes of input in mid-air are penalised,
    // and the estimate that the jump has gained is not credited to them.
    const committed = airborne && nearby.nearTimedProp;
    const retryPenalty = committed
      ? penalty.swerve + clamp(groundedEstimate - estimate, 0, maxJumpGain) * this.heuristicWeight
      : 0;
    const branch = {
      committed,
      groundedEstimate,
      retryPenalty,
      snapshot: world.snapshot(),
      history,
      restarted,
      cost,
      moves: movesFor(goal, nearby).reverse(),
    };
    this.queue.add(branch, cost + estimate * this.heuristicWeight + visits * penalty.eachVisit);
    this.loaded = branch;
  }
}
