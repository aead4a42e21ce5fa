import { activeBoss } from '#game/enemies/bosses/boss';
import type { Hero } from '#game/hero/hero';
import type { World } from '#game/world/world';
import { bit } from '#shared/command';
import { beat, type SearchMove } from '../search/beat';
import type { SearchNode, Simulation } from '../simulation';
import { attackOn } from './tactics';

const { left, right, up, down, run, jump, fire, block, dodge } = bit;

/** Five minutes. */
const longestFight = 18_000;
/** How many beats before a hit an escape may begin, and how long after the hit the hero must stay unhurt. */
const maxRewindBeats = 14;
const safeTicks = 30;

/** The ways to avoid a hit, most likely first. Each keeps Fire held if it is, so that a charge is not lost. */
function escapes(hero: Hero): SearchMove[] {
  const held = (buttons: number, beats: number): SearchMove =>
    Array.from({ length: beats }, () => beat(buttons | (hero.input.held & fire)));
  const ways = hero.inWater ? [left, right, up, down] : [left, right];
  return [
    held(block, 2),
    [...held(left | block, 1), ...held(block, 1)],
    [...held(right | block, 1), ...held(block, 1)],
    held(down, 4),
    held(jump, 4),
    ...ways.map((way) => held(way | run, 4)),
    ...ways.map((way) => [...held(way | dodge, 1), ...held(way, 1)]),
    ...ways.map((way) => held(way | run | jump, 4)),
    ...ways.map((way) => held(way | run, 9)),
  ];
}

/**
 * Plays the tactic for a boss. When the hero is hit, it rewinds a little and looks for an escape after which
 * the tactic goes on unhurt. It accepts the hit only if there is none.
 */
class Fight {
  private readonly world: World;
  private readonly hero: Hero;

  constructor(
    private readonly simulation: Simulation,
    private readonly start: SearchNode,
  ) {
    this.world = simulation.world;
    this.hero = simulation.hero;
  }

  win(): SearchNode | undefined {
    const end = this.world.tick + longestFight;
    while (!this.attackUntil(end)) {
      if (this.simulation.exhausted || (!this.escape() && !this.hero.alive)) return undefined;
    }
    return activeBoss(this.world) ? undefined : this.simulation.node;
  }

  /** Returns whether the hero got to that tick, or to the end of the fight, unhurt. */
  private attackUntil(tick: number): boolean {
    for (let boss = activeBoss(this.world); boss && this.world.tick < tick; boss = activeBoss(this.world))
      if (!this.play(attackOn(boss, this.hero))) return false;
    return true;
  }

  private escape(): boolean {
    const { simulation, world, hero } = this;
    const safeBy = world.tick + safeTicks;
    const hit = simulation.node;
    for (let beats = 0, node = hit; beats < maxRewindBeats && node !== this.start; beats++) {
      node = node.before as SearchNode;
      simulation.goTo(node);
      for (const move of escapes(hero)) {
        if (this.play(move) && this.attackUntil(safeBy)) return true;
        simulation.goTo(node);
      }
    }
    simulation.goTo(hit);
    return false;
  }

  /** Stops, and returns false, on the beat that hurts the hero. */
  private play(move: SearchMove): boolean {
    const { simulation, hero } = this;
    const { health } = hero;
    return move.every((beat) => {
      simulation.play(beat);
      simulation.keep();
      return hero.health >= health;
    });
  }
}

/**
 * Fights the boss that is awake at `start`, and returns the node where it is beaten. Undefined if there is
 * none, or it wins.
 */
export function beatBoss(simulation: Simulation, start: SearchNode): SearchNode | undefined {
  simulation.goTo(start);
  return activeBoss(simulation.world) && new Fight(simulation, start).win();
}
