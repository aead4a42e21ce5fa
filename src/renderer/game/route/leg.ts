import { bit } from '../../../shared/command';
import type { Point } from '../../../shared/level/level';
import { tileSize } from '../../../shared/units';
import type { World, WorldSnapshot } from '../world/world';
import { Goal } from './goal';
import { Heap } from './heap';
import { type Beat, beatTicks } from './hint';
import { type Move, movesFor } from './moves';
import { lookAround, type Scene } from './scene';
import type { RouteKind, Stage } from './stages';

/** The input so far, newest first. Branches of the search share what they have in common. */
export interface Trail {
  readonly beat: Beat;
  readonly before: Trail | undefined;
}

/** A moment that the search has reached, and how. */
export interface Moment {
  readonly snapshot: WorldSnapshot;
  readonly trail: Trail | undefined;
  /** The checkpoints that a proof has restarted at. */
  readonly restarted: readonly number[];
}

interface Branch extends Moment {
  /** Ticks spent, and fines. */
  readonly cost: number;
  /** What is still to try from here, likeliest last. */
  readonly moves: Move[];
}

/** In ticks. Each is added to what a branch has cost, or to how long it waits in the queue. */
const fine = { wound: 500, changeOfInput: 1.5, eachMoveTried: 2, eachNeighbour: 4 };

/** Waiting for an opening is cheap, or every way of hurrying would be tried first. */
const patientTickCost = 0.25;

/** A restart loses speed and charge, which must not make the search shy of checkpoints. */
const restartRefund = 400;

const restart: Move = [bit.restart, 0].map((held) => ({ held, aim: null, ticks: beatTicks }));

/**
 * A best-first search of the real rules, from one moment to one stage. It tries one move at a time,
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
  private metAtStart: Moment | undefined;
  /** The moment that the world is in, if it is known to be in one. */
  private loaded: Moment | undefined;

  /** `greed` is how much more the way ahead counts than the way behind. */
  constructor(
    private readonly world: World,
    private readonly stage: Stage,
    start: Moment,
    private readonly kind: RouteKind,
    private readonly greed: number,
  ) {
    world.restore(start.snapshot);
    this.goal = new Goal(stage, world);
    if (this.goal.isMet()) this.metAtStart = start;
    this.branch(start.trail, start.restarted, 0);
  }

  get exhausted(): boolean {
    return this.queue.size === 0;
  }

  /** Searches on, for at most `budget` moves, to an arrival that is unlike those before it. */
  next(budget: number): Moment | undefined {
    let arrival = this.metAtStart;
    this.metAtStart = this.loaded = undefined;
    for (const end = this.work + budget; !arrival && this.work < end && !this.exhausted; this.work++) {
      const priority = this.queue.lowest;
      const from = this.queue.take();
      const move = from.moves.pop() as Move;
      if (from.moves.length > 0) this.queue.add(from, priority + fine.eachMoveTried);
      arrival = this.attempt(from, move);
    }
    return arrival;
  }

  private attempt(from: Branch, move: Move): Moment | undefined {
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
      cost += beat.ticks * tickCost + (beat.held === trail?.beat.held ? 0 : fine.changeOfInput);
      trail = { beat, before: trail };
      const commands = [beat];
      for (let tick = 0; tick < beat.ticks && !world.finished; tick++) {
        const { health } = goal.hero;
        world.step(commands);
        if (!goal.hero.alive) return undefined;
        if (goal.hero.health < health) cost += fine.wound;
        met = (met && !mustLast) || goal.isMet();
      }
      const { checkpoint } = world.foothold;
      if (this.kind === 'proof' && checkpoint !== 0 && !restarted.includes(checkpoint)) {
        restarted = [...restarted, checkpoint];
        beats.push(...restart);
        cost -= restartRefund;
      }
    }
    if (met && this.isNewArrival()) return { snapshot: world.snapshot(), trail, restarted };
    if (!world.finished && (stage.kind === 'reach' || stage.kind === 'exit'))
      this.branch(trail, restarted, cost);
    return undefined;
  }

  private isNewArrival(): boolean {
    const { x, y, vx, vy, health, pad } = this.goal.hero;
    const key = mix(x / 12, y / 12, vx / 100, vy / 150, health, pad.held, lookAround(this.goal.hero).phase);
    return this.arrivals.size < this.arrivals.add(key).size;
  }

  /** Queues the world's present moment, unless one much like it has been reached as cheaply. */
  private branch(trail: Trail | undefined, restarted: readonly number[], cost: number): void {
    const { world, goal } = this;
    const scene = lookAround(goal.hero);
    const likeness = this.likeness(scene);
    if ((this.cheapest.get(likeness) ?? Number.POSITIVE_INFINITY) <= cost) return;
    this.cheapest.set(likeness, cost);

    const neighbourhood = this.neighbourhood(scene);
    const neighbours = this.crowds.get(neighbourhood) ?? 0;
    this.crowds.set(neighbourhood, neighbours + 1);
    const estimate = goal.estimate();
    const place = { x: goal.hero.x, y: goal.hero.y };
    if (neighbours === 0) this.explored.push(place);
    if (!this.nearest || estimate < this.nearest.estimate) {
      this.nearest = { estimate, place, trail, foeHealth: goal.foeHealth };
    }
    const branch = {
      snapshot: world.snapshot(),
      trail,
      restarted,
      cost,
      moves: movesFor(goal, scene).reverse(),
    };
    this.queue.add(branch, cost + estimate * this.greed + neighbours * fine.eachNeighbour);
    this.loaded = branch;
  }

  private likeness({ changing, phase, enemy }: Scene): number {
    const { world, goal } = this;
    const { x, y, vx, vy, facing, health, pad, body, gear, echoes } = goal.hero;
    const time = changing || goal.takesPatience ? world.tick / beatTicks : 0;
    const buttons = pad.held & (bit.jump | bit.fire | bit.swap);
    const doing = mix(
      ...[body.state, body.base, gear.state].map(codeOf),
      facing,
      buttons,
      pad.fireTicks > 60 ? 0 : pad.fireTicks,
    );
    const company = mix(world.entities.length, enemy?.health ?? 0, goal.foeHealth, phase, echoes.length);
    return mix(x / 4, y / 4, vx / 50, vy / 60, health, time, doing, company);
  }

  private neighbourhood({ phase, enemy }: Scene): number {
    const { world, goal } = this;
    const { x, y, floor, vx, vy, health, pad } = goal.hero;
    const charge = Math.min(pad.fireTicks, 48) / 12;
    if (goal.takesPatience) {
      return mix(x / (4 * tileSize), y / (3 * tileSize), world.tick / 18, goal.foeHealth, health, charge / 2);
    }
    const around = mix(phase, enemy?.health ?? 0, codeOf(enemy?.brain.state ?? ''), world.haul.spent.length);
    return mix(
      x / tileSize,
      y / tileSize,
      floor,
      Math.sign(vy),
      Math.round(vx / 200),
      health,
      charge,
      around,
    );
  }
}

/** A hash of the whole parts of some numbers. */
function mix(...values: number[]): number {
  let hash = 0x811c9dc5;
  for (const value of values) {
    hash = Math.imul(hash ^ Math.floor(value), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash;
}

function codeOf(name: string): number {
  let code = 0;
  for (let index = 0; index < name.length; index++) code = (code * 31 + name.charCodeAt(index)) | 0;
  return code;
}
