import { Cell, type Rectangle } from '#level/level';
import { tileSize } from '#shared/units';
import type { Simulation } from '../simulation';
import { tilesIn } from './tile-costs';

/** How far an exit may stick out of the box at its foot. */
const margin = { across: tileSize / 2, up: 2 * tileSize };

/**
 * If rock leaves no way at all from the hero to any of the boxes, the number of open tiles on the hero's side.
 * Nothing in play moves rock or passes through it, so this is certain, where a search's failure is not.
 */
export function tilesWalledIn({ world, hero }: Simulation, boxes: readonly Rectangle[]): number | undefined {
  const { level } = world;
  const { cells, columns } = level;
  const goals = new Uint8Array(cells.length);
  for (const { left, top, width, height } of boxes) {
    const around = {
      left: left - margin.across,
      top: top - margin.up,
      width: width + 2 * margin.across,
      height: height + margin.up,
    };
    for (const tile of tilesIn(level, around)) goals[tile] = 1;
  }
  const seen = new Uint8Array(cells.length);
  const queue = new Int32Array(cells.length);
  let count = 0;
  const visit = (tile: number): void => {
    if (seen[tile] !== 0 || (cells[tile] as number) & Cell.solid) return;
    seen[tile] = 1;
    queue[count++] = tile;
  };
  for (const tile of tilesIn(level, hero)) visit(tile);
  for (let next = 0; next < count; next++) {
    const tile = queue[next] as number;
    if (goals[tile]) return undefined;
    if (tile % columns > 0) visit(tile - 1);
    if (tile % columns < columns - 1) visit(tile + 1);
    visit(tile - columns);
    visit(tile + columns);
  }
  return count > 0 ? count : undefined;
}
