import { activeBoss, type Boss } from '#game/enemies/bosses/boss';
import type { Hero } from '#game/hero/hero';
import type { World } from '#game/world/world';
import { bit } from '#shared/command';
import { aimAt, beat, type SearchMove } from '../search/moves';
import type { SearchNode } from '../search/stage-search';
import { beatTicks } from '../waypoints/hint';
import { attackOn } from './tactics';

const { left, right, up, down, run, jump, fire, block, dodge } = bit;

/** Five minutes. */
const longestFight = 18_000;
/** How many beats before a hit an escape may begin, and how long after the hit the hero must stay unhurt. */
const maxRewindBeats = 14;
const safeTicks = 30;

/** The ways to avoid a hit, most likely first. Each keeps Fire held if it is, so that a charge is not lost. */
function escapes(hero: Hero, boss: Boss): SearchMove[] {
  const held = (buttons: number, beats: number, aim: number | null = null): SearchMove =>
    Array.from({ length: beats }, () => beat(buttons | (hero.input.held & fire), beatTicks, aim));
  const ways = hero.inWater ? [left, right, up, down] : [left, right];
  return [
    held(block, 2, aimAt(hero, boss)),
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
  /** One for each beat so far, and the start. */
  private nodes: SearchNode[];

  constructor(
    private readonly world: World,
    start: SearchNode,
  ) {
    this.nodes = [start];
  }

  private get hero(): Hero {
    return this.world.heroes[0] as Hero;
  }

  win(): SearchNode | undefined {
    const end = this.world.tick + longestFight;
    while (!this.attackUntil(end)) if (!this.escape() && !this.hero.alive) return undefined;
    return activeBoss(this.world) ? undefined : this.nodes.at(-1);
  }

  /** Returns whether the hero got to that tick, or to the end of the fight, unhurt. */
  private attackUntil(tick: number): boolean {
    for (let boss = activeBoss(this.world); boss && this.world.tick < tick; boss = activeBoss(this.world))
      if (!this.play(attackOn(boss, this.hero))) return false;
    return true;
  }

  private escape(): boolean {
    const { world, hero, nodes } = this;
    const safeBy = world.tick + safeTicks;
    const goBack = (beats: number): void => {
      this.nodes = nodes.slice(0, nodes.length - beats);
      world.restore((this.nodes.at(-1) as SearchNode).snapshot);
    };
    for (let beats = 1; beats <= Math.min(maxRewindBeats, nodes.length - 1); beats++) {
      goBack(beats);
      for (const move of escapes(hero, activeBoss(world) as Boss)) {
        if (this.play(move) && this.attackUntil(safeBy)) return true;
        goBack(beats);
      }
    }
    goBack(0);
    return false;
  }

  /** Stops, and returns false, on the beat that hurts the hero. */
  private play(move: SearchMove): boolean {
    const { world, hero, nodes } = this;
    const { health } = hero;
    return move.every((beat) => {
      for (let tick = 0; tick < beat.ticks; tick++) world.step([beat]);
      const last = nodes.at(-1) as SearchNode;
      nodes.push({ ...last, snapshot: world.snapshot(), history: { beat, before: last.history } });
      return hero.health >= health;
    });
  }
}

/**
 * Fights the boss that is awake at `start`, and returns the node where it is beaten. Undefined if there is
 * none, or it wins.
 */
export function beatBoss(world: World, start: SearchNode): SearchNode | undefined {
  world.restore(start.snapshot);
  return activeBoss(world) && new Fight(world, start).win();
}
