import type { Point } from '#level/level';
import { tileSize } from '#shared/units';
import type { SearchNode, Simulation } from '../simulation';
import type { Goal } from './goal';
import { mix } from './hash';

/** How near the searches for one stage have come to it, and where they have been. */
export class Nearest {
  node: SearchNode;
  place: Point;
  enemyHealth = 0;
  private estimate = Number.POSITIVE_INFINITY;
  private readonly visited = new Map<number, Point>();

  constructor(private readonly simulation: Simulation) {
    this.node = simulation.node;
    this.place = { x: simulation.hero.x, y: simulation.hero.y };
  }

  /** One place for each tile. */
  get explored(): Point[] {
    return [...this.visited.values()];
  }

  /** Notes the simulation's present state. Only a place to stand or swim counts: a fall into a pit is no progress. */
  note(goal: Goal): void {
    const { x, y, onFloor, inWater } = goal.hero;
    const tile = mix(x / tileSize, y / tileSize);
    if (!this.visited.has(tile)) this.visited.set(tile, { x, y });
    if (!onFloor && !inWater) return;
    const estimate = goal.estimate();
    if (estimate >= this.estimate) return;
    this.estimate = estimate;
    this.node = this.simulation.node;
    this.place = { x, y };
    this.enemyHealth = goal.enemyHealth;
  }
}
