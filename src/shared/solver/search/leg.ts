import { clamp } from '#game/maths';
import type { World, WorldSnapshot } from '#game/world/world';
import type { Point } from '#level/level';
import { bit } from '#shared/command';
import { type Beat, beatTicks } from '../waypoints/hint';
import type { RouteKind, Stage } from '../waypoints/stages';
import { Goal } from './goal';
import { Heap } from './heap';
import { arrivalKeyOf, regionKeyOf, stateKeyOf } from './keys';
import { type Move, movesFor, pauseTicks } from './moves';
import { surroundingsOf } from './surroundings';

/** The input so far, newest first. Branches of the search share what they have in common. */
export interface Trail {
  readonly beat: Beat;
  readonly before: Trail | undefined;
}

/** A state of the world that the search has reached, and how. */
export interface SearchNode {
  readonly snapshot: WorldSnapshot;
  readonly trail: Trail | undefined;
  /** The checkpoints that a proof has restarted at. */
  readonly restarted: readonly number[];
}

interface Branch extends SearchNode {
  /** Ticks spent, and fines. */
  readonly cost: number;
  /** What is still to try from here, likeliest last. */
  readonly moves: Move[];
  /** The estimate when the hero last had footing. */
  readonly secured: number;
  /** Whether it is in a leap that should not be steered lightly. */
  readonly committed: boolean;
  /** What its second move waits for, beyond its first. */
  doubt: number;
}

/** In ticks. Each is added to what a branch has cost, or to how long it waits in the queue. */
const fine = {
  wound: 500,
  lostEcho: 2000,
  pause: 1,
  changeOfInput: 1.5,
  eachMoveTried: 2,
  eachNeighbour: 16,
  swerve: 20,
};

/** Waiting for an opening is cheap, or every way of hurrying would be tried first. */
const patientTickCost = 0.25;

/** The most ticks of travel that one leap gains. */
const longestLeap = 40;

/** A restart loses speed and charge, which must not make the search shy of checkpoints. */
const restartRefund = 400;

const restart: Move = [bit.restart, 0].map((held) => ({ held, aim: null, ticks: beatTicks }));

/**
 * A best-first search of the real rules, from one node to one stage. It tries one move at a time,
 * so open ground costs next to nothing, and it fines crowded places, so a dead end does not hold it.
 */
export class Leg {
  /** The moves tried so far. */
  work = 0;
  /** Where the hero has been, and the place from which the stage seemed nearest. */
  readonly explored: Point[] = [];
  nearest: { estimate: number; place: Point; trail: Trail | undefined; foeHealth: number } | undefined;
  private readonly goal: Goal;
  private readonly queue = new Heap<Branch>();
  private readonly cheapest = new Map<number, number>();
  private readonly crowds = new Map<number, number>();
  private readonly arrivals = new Set<number>();
  private metAtStart: SearchNode | undefined;
  /** The node that the world is in, if it is known to be in one. */
  private loaded: SearchNode | undefined;

  /** `greed` is how much more the way ahead counts than the way behind. */
  constructor(
    private readonly world: World,
    private readonly stage: Stage,
    start: SearchNode,
    private readonly kind: RouteKind,
    private readonly greed: number,
  ) {
    world.restore(start.snapshot);
    this.goal = new Goal(stage, world);
    if (this.goal.isMet()) this.metAtStart = start;
    this.branch(start.trail, start.restarted, 0, 0);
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
      const move = from.moves.pop() as Move;
      if (from.moves.length > 0) this.queue.add(from, priority + fine.eachMoveTried + from.doubt);
      from.doubt = 0;
      arrival = this.attempt(from, move);
    }
    return arrival;
  }

  private attempt(from: Branch, move: Move): SearchNode | undefined {
    const { world, goal, stage } = this;
    if (this.loaded !== from) world.restore(from.snapshot);
    this.loaded = undefined;
    // A push or a pop must find the hero as the waypoint asks; anything else need only have been so.
    const mustLast =
      stage.hint.words.has('push') || stage.hint.words.has('pop') || stage.hint.script.length > 0;
    const tickCost = goal.takesPatience ? patientTickCost : 1;
    let { trail, cost, restarted } = from;
    let met = false;
    const beats = [...move];
    for (const beat of beats) {
      const changeFine = from.committed ? fine.swerve : fine.changeOfInput;
      cost += beat.ticks === pauseTicks && !goal.isFight ? fine.pause : beat.ticks * tickCost;
      cost += beat.held === trail?.beat.held ? 0 : changeFine;
      trail = { beat, before: trail };
      const commands = [beat];
      for (let tick = 0; tick < beat.ticks && !world.finished; tick++) {
        const { health } = goal.hero;
        world.step(commands);
        if (!goal.hero.alive) return undefined;
        if (goal.hero.health < health) cost += fine.wound;
        if (world.events.some(({ type }) => type === 'echoErased')) cost += fine.lostEcho;
        met = (met && !mustLast) || goal.isMet();
      }
      const { checkpoint } = world.savePoint;
      if (this.kind === 'proof' && checkpoint !== 0 && !restarted.includes(checkpoint)) {
        restarted = [...restarted, checkpoint];
        beats.push(...restart);
        cost -= restartRefund;
      }
    }
    if (met && this.isNewArrival()) return { snapshot: world.snapshot(), trail, restarted };
    if (!world.finished && (stage.kind === 'reach' || stage.kind === 'exit'))
      this.branch(trail, restarted, cost, from.secured);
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
    trail: Trail | undefined,
    restarted: readonly number[],
    cost: number,
    securedBefore: number,
  ): void {
    const { world, goal } = this;
    const nearby = surroundingsOf(goal.hero);
    const key = stateKeyOf(goal, nearby);
    if ((this.cheapest.get(key) ?? Number.POSITIVE_INFINITY) <= cost) return;
    this.cheapest.set(key, cost);

    const neighbourhood = regionKeyOf(goal, nearby);
    const neighbours = this.crowds.get(neighbourhood) ?? 0;
    this.crowds.set(neighbourhood, neighbours + 1);
    const estimate = goal.estimate();
    const place = { x: goal.hero.x, y: goal.hero.y };
    if (neighbours === 0) this.explored.push(place);
    if (!this.nearest || estimate < this.nearest.estimate) {
      this.nearest = { estimate, place, trail, foeHealth: goal.foeHealth };
    }
    const airborne = !goal.hero.onFloor && !goal.hero.inWater;
    const secured = airborne ? securedBefore : estimate;
    // Among moving props a leap at the wrong time is doomed, however it is steered. So it is flown
    // straight, and the ground it seems to gain earns its variations nothing.
    const committed = airborne && nearby.keepsTime;
    const doubt = committed ? fine.swerve + clamp(secured - estimate, 0, longestLeap) * this.greed : 0;
    const branch = {
      committed,
      secured,
      doubt,
      snapshot: world.snapshot(),
      trail,
      restarted,
      cost,
      moves: movesFor(goal, nearby).reverse(),
    };
    this.queue.add(branch, cost + estimate * this.greed + neighbours * fine.eachNeighbour);
    this.loaded = branch;
  }
}
