import { Cell } from '#level/level';
import { tileSize } from '#shared/units';
import type { Entity } from '../../entity';
import { firstTile, lastTile } from '../../physics/terrain';
import type { World } from '../../world/world';

/** How far an arena reaches from where its boss was placed, in tiles, if no wall ends it sooner. */
const longestRun = 30;
const tallest = 13;
/** Walls are looked for this many tiles up, so that the doorway of the exit is no gap in one. */
const wallRows = 5;

/** The room that a boss fights in, measured from the terrain around the place where the level put it. */
export class Arena {
  readonly left: number;
  readonly right: number;
  readonly middle: number;
  readonly floor: number;
  readonly ceiling: number;
  /** The top of the water tiles, or the floor if there are none. */
  private readonly lowWater: number;

  constructor(
    private readonly world: World,
    x: number,
    y: number,
  ) {
    const { terrain } = world;
    const column = firstTile(x);
    const walled = (at: number, row: number): boolean =>
      terrain.any(Cell.solid, at, row - wallRows + 1, at, row);
    let row = lastTile(y);
    while (terrain.cell(column, row + 1) === Cell.water) row++;
    this.floor = (row + 1) * tileSize;
    this.left = (column - runOf(longestRun, (step) => !walled(column - step, row))) * tileSize;
    this.right = (column + 1 + runOf(longestRun, (step) => !walled(column + step, row))) * tileSize;
    this.middle = (this.left + this.right) / 2;
    while (terrain.cell(column, row) & Cell.water) row--;
    this.lowWater = (row + 1) * tileSize;
    const open = (step: number): boolean => !(terrain.cell(column, row + 1 - step) & Cell.solid);
    this.ceiling = this.lowWater - runOf(tallest, open) * tileSize;
  }

  /** The top of the water, which a flood over the middle may raise, or the floor if the arena is dry. */
  get surface(): number {
    const { floods } = this.world.registry;
    return floods.find((flood) => flood.covers(this.middle, this.lowWater - 1))?.top ?? this.lowWater;
  }

  /** All of the box must be inside, so the lip of a doorway high in the wall is no place to shoot from. */
  holds({ x, y, width }: Pick<Entity, 'x' | 'y' | 'width'>): boolean {
    return (
      Math.abs(x - this.middle) <= (this.right - this.left - width) / 2 && y > this.ceiling && y <= this.floor
    );
  }

  /** The place that is `inset` from the wall on one side: -1 for the left, 1 for the right. */
  end(side: number, inset: number): number {
    return side < 0 ? this.left + inset : this.right - inset;
  }

  /** The side with the more room, as seen from `x`. */
  roomierSide(x: number): number {
    return x < this.middle ? 1 : -1;
  }

  /** The height of what a hero stands on or would land on, be it a ledge, the water or the floor. */
  footingOf({ x, y }: Entity): number {
    const { surface, world } = this;
    let level = Math.ceil(y / tileSize) * tileSize;
    while (level < surface && !world.terrain.has(Cell.solid | Cell.oneWay, x, level)) level += tileSize;
    return Math.min(level, surface);
  }
}

/** For how many steps in a row, from the first, a test holds. */
function runOf(most: number, holds: (step: number) => boolean): number {
  let steps = 0;
  while (steps < most && holds(steps + 1)) steps++;
  return steps;
}
