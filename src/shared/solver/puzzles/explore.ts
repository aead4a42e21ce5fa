import { tuning } from '#game/tuning';
import { tileSize } from '#shared/units';
import { beat } from '../search/beat';
import type { SearchNode, Simulation } from '../simulation';
import { Archive } from './archive';
import { Guesser } from './guesses';
import { Random } from './random';
import { Situation, type View, views } from './situation';

/** What a puzzle search is for. `isMet` is asked after each beat. */
export interface Quest {
  readonly start: SearchNode;
  isMet(): boolean;
  /** Told of each state that is news. */
  onNews(): void;
}

/** How many turns each view gets in a cycle. */
const turns: Readonly<Record<View, number>> = {
  places: 2,
  moments: 4,
  stacks: 3,
  echoes: 2,
  called: 1,
  things: 2,
};
const cycle = views.flatMap((view) => new Array<View>(turns[view]).fill(view));

/** A round can be led astray by the states that it happens to meet first, so each ends, and the next is longer. */
const firstRoundWork = 2_000_000;
const roundGrowth = 1.5;
const grains = [4, 3, 5].map((tiles) => tiles * tileSize);
/** This bounds a round's memory. */
const mostCells = 100_000;
/** After this many guesses for each cell with no news, everything within reach is taken to have been seen. */
const idleGuessesPerCell = 50;

/** In ticks: what a wound costs, and what a tick of reserve is worth. */
const woundCost = 300;
const reserveWorth = 4;
const workPerLook = 1.5;

/**
 * A novelty search, for puzzles in which the way to the goal begins by leading away from it. It keeps one or two
 * states for each situation met, sets out again from the least tried, and guesses a few moves from there.
 */
export function explore(simulation: Simulation, quest: Quest): SearchNode | undefined {
  const random = new Random();
  simulation.goTo(quest.start);
  const guesser = new Guesser(simulation, random);
  for (let round = 0, work = firstRoundWork; !simulation.exhausted; round++, work *= roundGrowth) {
    simulation.goTo(quest.start);
    const grain = grains[round % grains.length] as number;
    const outcome = new Round(simulation, quest, guesser, random, grain).run(work);
    if (outcome !== 'cut short') return outcome === 'met' ? simulation.keep() : undefined;
  }
  return undefined;
}

class Round {
  private readonly archives: Readonly<Record<View, Archive>>;
  private readonly situation: Situation;
  private cells = 0;
  private idleGuesses = 0;

  constructor(
    private readonly simulation: Simulation,
    private readonly quest: Quest,
    private readonly guesser: Guesser,
    random: Random,
    grain: number,
  ) {
    this.archives = Object.fromEntries(views.map((view) => [view, new Archive(random)])) as Record<
      View,
      Archive
    >;
    this.situation = new Situation(simulation, grain);
  }

  /** If it meets the quest, the simulation is left in that state. */
  run(work: number): 'met' | 'nothing new' | 'cut short' {
    const { simulation } = this;
    const end = simulation.work + work;
    this.file();
    for (let turn = 0; simulation.work < end && !simulation.exhausted && this.cells < mostCells; turn++) {
      const archive = this.archives[cycle[turn % cycle.length] as View];
      if (archive.size === 0) continue;
      simulation.goTo(archive.choose());
      if (this.wander()) return 'met';
      if (++this.idleGuesses > this.cells * idleGuessesPerCell) return 'nothing new';
    }
    return 'cut short';
  }

  private wander(): boolean {
    const { simulation } = this;
    for (const held of this.guesser.guess()) {
      simulation.play(beat(held));
      if (!simulation.hero.alive) return false;
      if (this.quest.isMet()) return true;
      if (simulation.world.finished) return false;
      this.file();
    }
    return false;
  }

  /** Files the present state in each view. */
  private file(): void {
    const { simulation, situation, cells } = this;
    const { node, world, hero } = simulation;
    const cost = world.tick + (tuning.health - hero.health) * woundCost - situation.reserve * reserveWorth;
    situation.look((view, group, key) => {
      if (this.archives[view].add(group, key, node, cost)) this.cells++;
    });
    simulation.charge(workPerLook);
    if (this.cells === cells) return;
    this.idleGuesses = 0;
    simulation.keep();
    this.quest.onNews();
  }
}
