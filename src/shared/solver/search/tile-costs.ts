import type { Obstacle } from '#game/props/prop';
import { Roles } from '#game/roles';
import type { World } from '#game/world/world';
import { cellAt } from '#level/geometry';
import type { Rectangle } from '#level/level';
import { Cell, type Level } from '#level/level';
import { tileSize } from '#shared/units';

/** For each tile, what it is like for a hero whose feet are in it. */
export interface TileCosts {
  /** Whether a jump can start there. */
  readonly canJump: Uint8Array;
  /** The estimated extra cost of entering it, in ticks. */
  readonly extraTicks: Float32Array;
}

const tileCost = { spikes: 60, barrier: 400, lostEchoes: 30, breakable: 20, low: 4, shaft: 4, water: 2 };

const obstacleCosts: Readonly<Record<Obstacle, (world: World) => number>> = {
  barrier: () => tileCost.barrier,
  breakable: ({ inventory }) => (inventory.moves.includes('dive') ? tileCost.breakable : tileCost.barrier),
  erasesEchoes: ({ heroes }) => (heroes.some(({ echoes }) => echoes.length > 0) ? tileCost.lostEchoes : 0),
};

/** The widest shaft, in tiles, that wall kicks climb. */
const widestShaft = 5;

export function tileCostsOf(world: World): TileCosts {
  const { level } = world;
  const canJump = new Uint8Array(level.cells.length);
  const extraTicks = new Float32Array(level.cells.length);
  level.cells.forEach((cell, at) => {
    if (cell & Cell.solid) return;
    const [column, row] = [at % level.columns, Math.floor(at / level.columns)];
    const floor = cellAt(level, column, row + 1) & (Cell.solid | Cell.oneWay);
    const shaft = !floor && !(cell & Cell.water) && isInShaft(level, column, row);
    canJump[at] = Number(!(cell & Cell.spikes) && (floor !== 0 || shaft || (cell & Cell.water) !== 0));
    extraTicks[at] =
      (cell & Cell.spikes ? tileCost.spikes : 0) +
      (cell & Cell.water ? tileCost.water : 0) +
      (cellAt(level, column, row - 1) & (Cell.solid | Cell.spikes) ? tileCost.low : 0) +
      (shaft ? tileCost.shaft : 0);
  });
  for (const prop of Roles.of(world.entities).props) {
    for (const box of prop.perches()) for (const at of tilesIn(level, box)) canJump[at] = 1;
    const cost = prop.obstacle ? obstacleCosts[prop.obstacle](world) : 0;
    if (cost > 0) for (const at of tilesIn(level, prop.spec)) extraTicks[at] = cost;
  }
  return { canJump, extraTicks };
}

/** The indices of the tiles that a box touches. */
export function tilesIn({ columns, rows }: Level, { left, top, width, height }: Rectangle): number[] {
  const span = (start: number, length: number, most: number): number[] => {
    const first = Math.max(0, Math.floor(start / tileSize));
    const last = Math.min(most - 1, Math.max(first, Math.ceil((start + length) / tileSize) - 1));
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
  };
  const across = span(left, width, columns);
  return span(top, height, rows).flatMap((row) => across.map((column) => row * columns + column));
}

function isInShaft(level: Level, column: number, row: number): boolean {
  const gapTo = (side: number): number => {
    let gap = 0;
    while (gap < widestShaft && !(cellAt(level, column + side * (gap + 1), row) & Cell.solid)) gap++;
    return gap;
  };
  return gapTo(-1) + gapTo(1) < widestShaft;
}
