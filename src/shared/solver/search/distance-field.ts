import type { Hero } from '#game/hero/hero';
import { clamp } from '#game/maths';
import { tuning } from '#game/tuning';
import { cellAt } from '#level/geometry';
import type { Rectangle } from '#level/level';
import { Cell, type Level } from '#level/level';
import { tileSize } from '#shared/units';
import type { Simulation } from '../simulation';
import { Heap } from './heap';
import { type TileCosts, tileCostsOf, tilesIn } from './tile-costs';

/**
 * Lift is a rough model of a jump. A hero who can jump has all of it, and each tile up or along uses one.
 * Rising needs two, moving sideways needs one, and falling leaves none.
 */
const fullLift = 4;
const lifts = fullLift + 1;

/** What a move without the lift for it costs. It is not forbidden: an echo or a bounce may allow it. */
const noLiftPenalty = 45;
/** Nor is a way through rock. So where there is no other, the search comes to rest at the thinnest wall. */
const rockPenalty = 5000;
const unreachable = 1e8;

/** What it costs the simulation to set up a tile, and to spread from a state. */
const work = { tile: 0.03, spread: 0.4 };

/** The ticks that a step to each neighbouring tile takes. */
const steps = [-1, 0, 1]
  .flatMap((dx) => [-1, 0, 1].map((dy) => ({ dx, dy, ticks: dx === 0 ? 3.5 : 4.8 + Math.abs(dy) * 0.6 })))
  .filter(({ dx, dy }) => dx !== 0 || dy !== 0);

/** About how many ticks it takes to reach some boxes, from each tile and with each amount of lift. */
export class DistanceField {
  private readonly level: Level;
  private readonly tileCosts: TileCosts;
  private readonly ticks: Float32Array;
  private readonly frontier = new Heap<number>();

  constructor(
    private readonly simulation: Simulation,
    goals: readonly Rectangle[],
  ) {
    const { world } = simulation;
    this.level = world.level;
    simulation.charge(this.level.cells.length * work.tile);
    this.tileCosts = tileCostsOf(world);
    this.ticks = new Float32Array(this.level.cells.length * lifts).fill(unreachable);
    // The hero is two tiles tall, so feet in the tile below a box will do.
    for (const goal of goals) {
      for (const tile of tilesIn(this.level, { ...goal, height: goal.height + tileSize / 2 })) {
        if ((this.level.cells[tile] as number) & Cell.solid) continue;
        for (let lift = 0; lift < lifts; lift++) this.improve(tile * lifts + lift, 0);
      }
    }
  }

  /** From where the hero is, or from `dx`, `dy` pixels away. */
  from(hero: Hero, dx = 0, dy = 0): number {
    const x = (hero.x + dx) / tileSize;
    const row = clamp(Math.floor((hero.y + dy - 1) / tileSize), 0, this.level.rows - 1);
    const column = Math.floor(x);
    const lift = liftOf(hero);
    const here = this.at(column, row, lift);
    // Within a tile, lean toward the nearer neighbour, so that every pixel of progress counts.
    const lean = x - column - 0.5;
    return here + clamp(this.at(column + Math.sign(lean), row, lift) - here, -5, 5) * Math.abs(lean);
  }

  /** Dijkstra's search, backward from the goals, and only as far as it has been asked. */
  private at(column: number, row: number, lift: number): number {
    if (cellAt(this.level, column, row) & Cell.solid) return unreachable;
    const tile = row * this.level.columns + column;
    const state = tile * lifts + (this.tileCosts.canJump[tile] ? fullLift : lift);
    while (this.frontier.lowest < (this.ticks[state] as number)) {
      const ticks = this.frontier.lowest;
      const next = this.frontier.take();
      if (ticks === this.ticks[next]) this.spread(Math.floor(next / lifts), next % lifts, ticks);
    }
    return this.ticks[state] as number;
  }

  private spread(tile: number, lift: number, ticks: number): void {
    const { level } = this;
    const { canJump, extraTicks } = this.tileCosts;
    const column = tile % level.columns;
    const row = (tile - column) / level.columns;
    const entering = (level.cells[tile] as number) & Cell.solid ? rockPenalty : (extraTicks[tile] as number);
    this.simulation.charge(work.spread);
    for (const { dx, dy, ticks: travel } of steps) {
      if (row < dy || row - dy >= level.rows || column < dx || column - dx >= level.columns) continue;
      const corners = cellAt(level, column - dx, row) | cellAt(level, column, row - dy);
      if (dx !== 0 && dy !== 0 && corners & Cell.solid) continue;
      const source = tile - dy * level.columns - dx;
      for (let before = canJump[source] ? fullLift : 0; before < lifts; before++) {
        const left = dy > 0 ? 0 : Math.max(0, before - 1);
        if ((canJump[tile] ? fullLift : left) !== lift) continue;
        const lacking = before < 1 - dy ? noLiftPenalty : 0;
        this.improve(source * lifts + before, Math.fround(ticks + travel + lacking + entering));
      }
    }
  }

  private improve(state: number, ticks: number): void {
    if (ticks >= (this.ticks[state] as number)) return;
    this.ticks[state] = ticks;
    this.frontier.add(state, ticks);
  }
}

function liftOf({ onFloor, inWater, coyoteTicks, vy }: Hero): number {
  if (onFloor || inWater || (coyoteTicks > 1 && vy >= 0)) return fullLift;
  if (vy >= 0) return vy < tuning.fallSpeed / 2 ? 1 : 0;
  return Math.min(fullLift, 1 + Math.round((vy * vy) / (2 * tuning.gravity) / tileSize));
}
