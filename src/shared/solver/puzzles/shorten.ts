import { perTick } from '#game/maths';
import { tuning } from '#game/tuning';
import { bit } from '#shared/command';
import { beat } from '../search/beat';
import { nodesBetween, type SearchNode, type Simulation } from '../simulation';
import { beatTicks } from '../waypoints/hint';
import type { Quest } from './explore';

const { left, right, run, jump, push, pop, call } = bit;
const verbs = push | pop | call;

/** In beats: what a route is charged for each wound, each press of an echo verb, and each change of input. */
const cost = { wound: 30, verb: 4, change: 0.3 };
const runPerBeat = perTick(tuning.runSpeed) * beatTicks;

/** A beat of the route, and where the hero was as it began. */
interface Step {
  readonly held: number;
  readonly from: SearchNode;
  readonly x: number;
  readonly y: number;
  readonly onFloor: boolean;
  /** What the route had cost until then. */
  readonly cost: number;
}

/** Takes the wandering out of a route: it tries one edit after another, and keeps each that still meets the quest. */
export function shorten(simulation: Simulation, quest: Quest, end: SearchNode): SearchNode {
  return new Shortener(simulation, quest, end).run();
}

class Shortener {
  private steps: Step[] = [];
  private cost = Number.POSITIVE_INFINITY;

  constructor(
    private readonly simulation: Simulation,
    private readonly quest: Quest,
    private end: SearchNode,
  ) {}

  run(): SearchNode {
    const { simulation, quest } = this;
    this.attempt(
      0,
      0,
      nodesBetween(quest.start, this.end).map((node) => node.beat.held),
    );
    for (let before = Number.POSITIVE_INFINITY; this.cost < before && !simulation.exhausted; ) {
      before = this.cost;
      for (const edit of [this.cutDetours, this.dropBeats, this.simplify])
        for (let at = this.steps.length - 1; at >= 0 && !simulation.exhausted; at--)
          if (at < this.steps.length) edit.call(this, at);
    }
    return this.end;
  }

  /** Runs straight to a later place on the same floor, furthest first. */
  private cutDetours(at: number): void {
    const { x, y, onFloor } = this.steps[at] as Step;
    const goals = this.steps.flatMap((step, to) => {
      const beats = Math.round(Math.abs(step.x - x) / runPerBeat);
      const saves = onFloor && step.onFloor && step.y === y && at + beats < to;
      return saves ? [{ to, way: new Array<number>(beats).fill((step.x < x ? left : right) | run) }] : [];
    });
    const nextVerb = this.steps.findIndex(({ held }, index) => index >= at && held & verbs);
    const beforeVerb = goals.filter(({ to }) => to <= nextVerb);
    const likeliest = new Set([
      ...goals.slice(-1),
      ...beforeVerb.slice(-2).reverse(),
      ...goals.slice(0, 2).reverse(),
    ]);
    [...likeliest].some(({ to, way }) => this.attempt(at, to, way));
  }

  private dropBeats(at: number): void {
    for (let count = 1; count <= 3; count++) if (this.attempt(at, at + count, [])) return;
  }

  /** Leaves out a button, or goes on with the input before or after. */
  private simplify(at: number): void {
    const { held } = this.steps[at] as Step;
    const before = this.steps[at - 1]?.held;
    if (held === before) return;
    let to = at + 1;
    while (this.steps[to]?.held === held) to++;
    const others = new Set([held & ~verbs, before, this.steps[to]?.held, held & (left | right | run | jump)]);
    for (const other of others) {
      if (other === undefined || other === held) continue;
      if (this.attempt(at, to, new Array<number>(to - at).fill(other))) return;
    }
  }

  /** Plays the route with `middle` in place of the steps from `at` up to `to`, and keeps that if it is cheaper. */
  private attempt(at: number, to: number, middle: readonly number[]): boolean {
    const { simulation, quest } = this;
    const { hero } = simulation;
    const steps = this.steps.slice(0, at);
    let total = this.steps[at]?.cost ?? 0;
    simulation.goTo(this.steps[at]?.from ?? quest.start);
    for (const held of [...middle, ...this.steps.slice(to).map((step) => step.held)]) {
      const { x, y, onFloor, health } = hero;
      const from = simulation.node;
      steps.push({ held, from, x, y, onFloor, cost: total });
      simulation.play(beat(held));
      total += 1 + (held === from.beat.held ? 0 : cost.change) + (held & verbs ? cost.verb : 0);
      total += Math.max(0, health - hero.health) * cost.wound;
      if (!hero.alive || total >= this.cost - 0.01) return false;
      if (!quest.isMet()) continue;
      [this.steps, this.cost, this.end] = [steps, total, simulation.node];
      return true;
    }
    return false;
  }
}
