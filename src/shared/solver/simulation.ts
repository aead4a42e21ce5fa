import type { Player } from '#controls/seating';
import type { Hero } from '#game/hero/hero';
import { exit } from '#game/props/landmarks';
import { type Replay, record, type Span } from '#game/replay/replay';
import { World, type WorldSnapshot } from '#game/world/world';
import { isForTwo, type Level } from '#level/level';
import { bit, type Command, command } from '#shared/command';
import { atRest } from './echo-at-rest';
import { beat } from './search/beat';
import { SnapshotCache } from './snapshot-cache';
import type { Beat } from './waypoints/hint';
import type { RouteKind } from './waypoints/stages';

/** What a search can be made to do without. With no `resume`, an echo keeps its place and loses its move. */
export type Ability = 'push' | 'resume' | 'call';

/** A state of the world, named by the input that leads to it. Branches share their common past. */
export interface SearchNode {
  readonly beat: Beat;
  readonly before: SearchNode | undefined;
  /** The checkpoints that a proof has restarted at. */
  readonly restarted: readonly number[];
}

export interface SimulationRules {
  readonly kind: RouteKind;
  readonly without: readonly Ability[];
  readonly from?: WorldSnapshot | undefined;
  readonly player?: Player | undefined;
}

const restart = [beat(bit.restart), beat(0)];

/** What each operation counts as, by itself and for each entity. One unit of work is about a tick of a bare room. */
const price = {
  tick: { base: 0.8, awake: 0.04, any: 0.002 },
  restore: { base: 1, awake: 0.25, any: 0.01 },
  snapshot: { base: 4, awake: 1.2, any: 0.01 },
};
const workPerReport = 25_000;
/** On a long way back to a state, a snapshot is kept once in this many beats, so that its neighbours are quick. */
const beatsPerSnapshot = 32;

/**
 * The world that every search plays in. It goes back to any state that it has been in, counts the work done,
 * and withholds whatever is forbidden.
 */
export class Simulation {
  readonly world: World;
  readonly start: SearchNode = { beat: beat(0, 0), before: undefined, restarted: [] };
  /** The state that the world is in. */
  node = this.start;
  /** Counted and never timed, so that every computer finds the same route. */
  work = 0;
  onWork: (() => void) | undefined;
  private limit = 0;
  private nextReport = 0;
  private readonly forbidden: number;
  private readonly firstSnapshot: WorldSnapshot;
  private readonly snapshots = new SnapshotCache<SearchNode>();

  constructor(
    level: Level,
    readonly rules: SimulationRules,
  ) {
    this.world = new World(level);
    if (rules.from) this.world.restore(rules.from);
    this.firstSnapshot = this.world.snapshot();
    const pushing = rules.without.includes('push') ? bit.push | bit.pop | bit.call : 0;
    this.forbidden = pushing | (rules.without.includes('call') ? bit.call : 0);
  }

  get hero(): Hero {
    return this.world.heroes[this.rules.player ?? 0] as Hero;
  }

  /** Whether the work last allowed is used up. */
  get exhausted(): boolean {
    return this.work >= this.limit;
  }

  allow(work: number): void {
    this.limit = this.work + work;
  }

  charge(work: number): void {
    this.work += work;
    if (this.work < this.nextReport) return;
    this.nextReport = this.work + workPerReport;
    this.onWork?.();
  }

  mayPress(button: number): boolean {
    return (button & this.forbidden) === 0;
  }

  /** Plays a beat and then, in a proof, a restart if that has lit a checkpoint. */
  play(wanted: Beat, onTick?: () => void): void {
    const held = wanted.held & ~this.forbidden;
    const pressed = held === wanted.held ? wanted : beat(held, wanted.ticks);
    const before = this.node;
    let { restarted } = before;
    this.hold(pressed, onTick);
    const { checkpoint } = this.world.savePoint;
    if (
      this.rules.kind === 'proof' &&
      checkpoint !== 0 &&
      !restarted.includes(checkpoint) &&
      this.hero.alive
    ) {
      restarted = [...restarted, checkpoint];
      for (const each of restart) this.hold(each, onTick);
    }
    this.node = { beat: pressed, before, restarted };
  }

  /** Makes it quick to come back to this state, for as long as there is room for its snapshot. */
  keep(): SearchNode {
    this.snapshots.add(this.node, this.world.snapshot());
    this.chargeFor(price.snapshot, 1);
    return this.node;
  }

  /** Restores the nearest snapshot on the way to `node`, and plays the rest. */
  goTo(node: SearchNode): void {
    if (node === this.node) return;
    const way: SearchNode[] = [];
    let known = node;
    for (; known.before && !this.snapshots.get(known); known = known.before) way.push(known);
    this.world.restore(this.snapshots.get(known) ?? this.firstSnapshot);
    this.chargeFor(price.restore, 1);
    this.node = known;
    for (let next = way.pop(); next; next = way.pop()) {
      this.play(next.beat);
      this.node = next;
      if (way.length % beatsPerSnapshot === 0) this.keep();
    }
  }

  replayTo(end: SearchNode): Replay {
    const spans: Span[] = [];
    for (const { beat, before, restarted } of nodesBetween(this.start, end)) {
      for (const each of restarted === before?.restarted ? [beat] : [beat, ...restart])
        for (let tick = 0; tick < each.ticks; tick++) record(spans, this.commandsFor(each));
    }
    return { level: this.world.level.id, spans };
  }

  /** In a map for two, the other player stands idle. */
  private commandsFor(pressed: Command): Command[] {
    if (!isForTwo(this.world.level)) return [pressed];
    return this.rules.player === 1 ? [command(), pressed] : [pressed, command()];
  }

  private hold(pressed: Beat, onTick: (() => void) | undefined): void {
    const { world, hero } = this;
    const commands = this.commandsFor(pressed);
    for (let tick = 0; tick < pressed.ticks && !world.finished; tick++) {
      const { length } = hero.echoes;
      world.step(commands);
      if (hero.echoes.length > length && this.rules.without.includes('resume'))
        hero.echoes = hero.echoes.map((echo, at) => (at < length ? echo : atRest(hero, echo)));
      if (isForTwo(world.level) && isAtExit(hero)) world.finish();
      onTick?.();
    }
    this.chargeFor(price.tick, pressed.ticks);
  }

  private chargeFor({ base, awake, any }: typeof price.tick, times: number): void {
    const { props, bodies, others, solids, all } = this.world.registry;
    // A body thinks and moves, and is tested against every solid.
    const active = props.length + others.length + bodies.length * (4 + solids.length / 4);
    this.charge(times * (base + awake * active + any * all.length));
  }
}

/** The search plays one hero, so it ends when that one arrives, though the level would wait for both. */
function isAtExit(hero: Hero): boolean {
  return hero.alive && hero.world.registry.props.some((prop) => exit.owns(prop.spec) && hero.overlaps(prop));
}

/** The nodes after `start`, up to and including `end`. */
export function nodesBetween(start: SearchNode, end: SearchNode): SearchNode[] {
  const nodes: SearchNode[] = [];
  for (let node = end; node !== start; node = node.before as SearchNode) nodes.push(node);
  return nodes.reverse();
}
