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
    for (const box of prop.perches()) fillTiles(canJump, level, box, 1);
    const cost = prop.obstacle ? obstacleCosts[prop.obstacle](world) : 0;
    if (cost > 0) fillTiles(extraTicks, level, prop.spec, cost);
  }
  return { canJump, extraTicks };
}

/** Of `count` tiles in a line, the first that a stretch touches, and the one after the last. */
function spanOf(start: number, length: number, count: number): [first: number, end: number] {
  const first = Math.max(0, Math.floor(start / tileSize));
  return [first, Math.min(count, Math.max(first + 1, Math.ceil((start + length) / tileSize)))];
}

/** The indices of the tiles that a box touches. */
export function* tilesIn(
  { columns, rows }: Level,
  { left, top, width, height }: Rectangle,
): Generator<number> {
  const [first, end] = spanOf(left, width, columns);
  for (let [row, endRow] = spanOf(top, height, rows); row < endRow; row++)
    for (let column = first; column < end; column++) yield row * columns + column;
}

/** It goes a row at a time, since a map may hold thousands of areas as large as itself. */
function fillTiles(
  tiles: Uint8Array | Float32Array,
  { columns, rows }: Level,
  box: Rectangle,
  value: number,
): void {
  const [first, end] = spanOf(box.left, box.width, columns);
  for (let [row, endRow] = spanOf(box.top, box.height, rows); row < endRow; row++)
    tiles.fill(value, row * columns + first, row * columns + end);
}

function isInShaft(level: Level, column: number, row: number): boolean {
  const gapTo = (side: number): number => {
    let gap = 0;
    while (gap < widestShaft && !(cellAt(level, column + side * (gap + 1), row) & Cell.solid)) gap++;
    return gap;
  };
  return gapTo(-1) + gapTo(1) < widestShaft;
}
