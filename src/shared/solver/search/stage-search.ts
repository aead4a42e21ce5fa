import { clamp } from '#game/maths';
import type { SearchNode, Simulation } from '../simulation';
import { isVerb } from '../waypoints/hint';
import type { RouteStage } from '../waypoints/stages';
import type { SearchMove } from './beat';
import { Goal } from './goal';
import { Heap } from './heap';
import { arrivalKeyOf, regionKeyOf, stateKeyOf } from './keys';
import { movesFor, pauseTicks } from './moves';
import type { Nearest } from './nearest';
import { surroundingsOf } from './surroundings';

interface Branch {
  readonly node: SearchNode;
  /** Ticks spent, plus penalties. */
  readonly cost: number;
  /** How many of its moves have been tried. */
  tried: number;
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

/** What it costs the simulation to choose a move and judge the result. */
const workPerMove = 8;

/**
 * A best-first search of the real rules, from one node to one stage. It tries one move at a time, so open
 * ground is quick, and it penalises regions that it has often visited, so it escapes dead ends.
 */
export class StageSearch {
  readonly goal: Goal;
  private readonly queue = new Heap<Branch>();
  private readonly cheapest = new Map<number, number>();
  private readonly visitsByRegion = new Map<number, number>();
  private readonly arrivals = new Set<number>();
  private metAtStart: SearchNode | undefined;

  /** `heuristicWeight` is the weight of the estimate against the cost so far, as in weighted A*. */
  constructor(
    private readonly simulation: Simulation,
    private readonly stage: RouteStage,
    start: SearchNode,
    private readonly heuristicWeight: number,
    private readonly nearest?: Nearest,
  ) {
    simulation.goTo(start);
    this.goal = new Goal(stage, simulation);
    if (this.goal.isMet()) this.metAtStart = start;
    this.branch(0, 0);
  }

  /** Searches on, for at most so many moves, to an arrival that is unlike those before it. */
  next(mostMoves: number): SearchNode | undefined {
    const { simulation, goal, queue } = this;
    let arrival = this.metAtStart;
    this.metAtStart = undefined;
    for (let count = 0; !arrival && count < mostMoves && queue.size > 0 && !simulation.exhausted; count++) {
      const priority = queue.lowest;
      const from = queue.take();
      simulation.goTo(from.node);
      simulation.charge(workPerMove);
      const moves = movesFor(goal, surroundingsOf(goal.hero));
      const move = moves[from.tried++] as SearchMove;
      if (from.tried < moves.length) queue.add(from, priority + penalty.eachMoveTried + from.retryPenalty);
      from.retryPenalty = 0;
      arrival = this.attempt(from, move);
    }
    return arrival;
  }

  private attempt(from: Branch, move: SearchMove): SearchNode | undefined {
    const { simulation, goal, stage } = this;
    const { world, hero } = simulation;
    // Before a verb or a script, the goal must hold as the move ends. Otherwise any tick will do.
    const mustHoldAtEnd = [...stage.hint.words].some(isVerb) || stage.hint.script.length > 0;
    const tickCost = goal.involvesWaiting ? waitingTickCost : 1;
    const changePenalty = from.committed ? penalty.swerve : penalty.changeOfInput;
    let { cost } = from;
    let { health } = hero;
    let met = false;
    let died = false;
    const judgeTick = (): void => {
      if (hero.health < health) cost += penalty.damage;
      health = hero.health;
      died ||= !hero.alive;
      if (world.events.some(({ type }) => type === 'echoErased')) cost += penalty.lostEcho;
      met = (met && !mustHoldAtEnd) || goal.isMet();
    };
    for (const beat of move) {
      const before = simulation.node;
      cost += beat.ticks === pauseTicks && !goal.isFight ? penalty.pause : beat.ticks * tickCost;
      cost += beat.held === before.beat.held ? 0 : changePenalty;
      simulation.play(beat, judgeTick);
      if (died) return undefined;
      if (simulation.node.restarted !== before.restarted) cost -= restartRefund;
    }
    if (met && this.isNewArrival()) return simulation.keep();
    if (!world.finished && (stage.kind === 'reach' || stage.kind === 'exit'))
      this.branch(cost, from.groundedEstimate);
    return undefined;
  }

  private isNewArrival(): boolean {
    const arrival = arrivalKeyOf(this.goal.hero);
    const isNew = !this.arrivals.has(arrival);
    this.arrivals.add(arrival);
    return isNew;
  }

  /** Queues the world's present state, unless one much like it has been reached as cheaply. */
  private branch(cost: number, lastGroundedEstimate: number): void {
    const { goal } = this;
    const nearby = surroundingsOf(goal.hero);
    const key = stateKeyOf(goal, nearby);
    if ((this.cheapest.get(key) ?? Number.POSITIVE_INFINITY) <= cost) return;
    this.cheapest.set(key, cost);

    const region = regionKeyOf(goal, nearby);
    const visits = this.visitsByRegion.get(region) ?? 0;
    this.visitsByRegion.set(region, visits + 1);
    const estimate = goal.estimate();
    this.nearest?.note(goal);
    const airborne = !goal.hero.onFloor && !goal.hero.inWater;
    const groundedEstimate = airborne ? lastGroundedEstimate : estimate;
    // Among timed props, steering cannot save a badly timed jump. So changes of input in mid-air are penalised,
    // and the estimate that the jump has gained is not credited to them.
    const committed = airborne && nearby.nearTimedProp;
    const retryPenalty = committed
      ? penalty.swerve + clamp(groundedEstimate - estimate, 0, maxJumpGain) * this.heuristicWeight
      : 0;
    const branch = {
      node: this.simulation.keep(),
      cost,
      tried: 0,
      groundedEstimate,
      committed,
      retryPenalty,
    };
    this.queue.add(branch, cost + estimate * this.heuristicWeight + visits * penalty.eachVisit);
  }
}
