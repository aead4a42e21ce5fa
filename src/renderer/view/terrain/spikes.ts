import { Cell } from '#level/level';
import { tileSize } from '#shared/units';
import { hash } from '../art/noise';
import type { PixelCanvas } from '../art/pixel-canvas';
import type { TileGrid } from './tile-grid';

/** The same pale steel in every zone, brighter than any rock, since it is a threat. */
const steel = {
  outline: 0x0b0810,
  taper: 0x5a5468,
  shade: 0x908aa4,
  face: 0xd5d3df,
  tip: 0xffffff,
  root: 0xc2362f,
};

type Direction = readonly [x: number, y: number];
const up: Direction = [0, -1];
const directions: readonly Direction[] = [up, [0, 1], [1, 0], [-1, 0]];

/**
 * Spikes point away from what they are attached to: a floor first, then a ceiling, then a wall. In mid-air they
 * point all four ways.
 */
export function spikeDirections(grid: TileGrid, column: number, row: number): readonly Direction[] {
  if (grid.has(column, row + 1, Cell.oneWay)) return [up];
  const held = directions.find(([x, y]) => grid.isSolid(column - x, row - y));
  return held ? [held] : directions;
}

export function paintSpikes(canvas: PixelCanvas, grid: TileGrid, column: number, row: number): void {
  const ways = spikeDirections(grid, column, row);
  const isFloating = ways.length > 1;
  const middle = (tileSize - 1) / 2;
  for (const [outX, outY] of ways) {
    const dot = (along: number, out: number, colour: number): void => {
      const rise = isFloating ? out + 0.5 : out - middle;
      const x = column * tileSize + (outX === 0 ? along : middle + outX * rise);
      canvas.dot(x, row * tileSize + (outY === 0 ? along : middle + outY * rise), colour);
    };
    for (const centre of isFloating ? [7] : [2, 13, 7]) {
      const tall = centre === 7 ? 13 : 10;
      const height = isFloating ? 9 : tall - Math.floor(hash(column, row, centre) * 3);
      for (let out = 0; out <= height; out++) {
        const girth = (1 - out / height) * 3.2;
        const half = Math.min(2, Math.floor(girth));
        for (let side = -half - 1; side <= half + 1; side++) {
          const isEdge = Math.abs(side) > half || out === height;
          const isTaper = side !== 0 && girth - Math.abs(side) < 0.5;
          const bright = side === 0 ? steel.tip : steel.face;
          const blade = isTaper ? steel.taper : side > 0 ? steel.shade : bright;
          dot(centre + side, out, isEdge ? steel.outline : out < 2 ? steel.root : blade);
        }
      }
    }
  }
}
