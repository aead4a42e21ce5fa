import { mix, toneOf } from '../art/colour';
import { hash } from '../art/noise';
import { wrap } from '../art/numbers';
import { type PixelCanvas, type PixelPaint, transparent } from '../art/pixel-canvas';
import type { Colour } from '../art/pixels';
import type { TerrainLook } from '../zones/zone-look';
import { baySize, type TileGrid } from './tile-grid';

/** How far an arch drops from its crown, from 0 to 1, at a place from its middle (0) to its foot (1). */
export type ArchShape = (out: number) => number;

export const roundArch: ArchShape = (out) => 1 - Math.sqrt(1 - out ** 2);
export const shallowArch: ArchShape = (out) => 0.55 * out ** 2;
export const pointedArch: ArchShape = (out) => (out < 0.7 ? out * 0.7 : 0.49 + (out - 0.7) * 1.7);

const pierWidth = 14;
/** The depth of the stones that edge an arch. */
const rimDepth = 9;

/**
 * The wall behind a level, built in square bays. Where walled bays meet open ones there is a pier at the side,
 * an arch above and a coping below.
 */
export function paintBackWall(canvas: PixelCanvas, grid: TileGrid, look: TerrainLook): void {
  const bays: [column: number, row: number][] = [];
  const [right, bottom] = [canvas.left + canvas.width + pierWidth, canvas.top + canvas.height];
  for (let row = Math.floor(canvas.top / baySize); row * baySize < bottom; row++) {
    for (let column = Math.floor((canvas.left - pierWidth) / baySize); column * baySize < right; column++)
      bays.push([column, row]);
  }
  const touchesWall = ([column, row]: [number, number]): boolean =>
    grid.isWalledBay(column, row) || grid.isWalledBay(column, row - 1);
  if (!bays.some(touchesWall)) return;
  look.paintWall(canvas, grid);
  for (const [column, row] of bays) {
    if (grid.isWalledBay(column, row)) dressBay(canvas, grid, look, column, row);
    else openBay(canvas, grid, look, column, row);
  }
  for (const [column, row] of bays) {
    const [onLeft, onRight] = [grid.isWalledBay(column - 1, row), grid.isWalledBay(column, row)];
    if (onLeft !== onRight || (onLeft && column % 2 === 0))
      paintPier(canvas, column * baySize, row * baySize, look.wall);
  }
}

/** Courses and copings have no lit edge, which would look like a ledge. */
function dressBay(canvas: PixelCanvas, grid: TileGrid, look: TerrainLook, column: number, row: number): void {
  const { wall, arch } = look;
  const [left, top] = [column * baySize, row * baySize];
  if (row % 2 === 0 || !grid.isWalledBay(column, row - 1)) {
    canvas.box(left, top, baySize, 8, (x, y) =>
      toneOf(wall, y === top || y === top + 7 || (y > top + 3 && wrap(x, 6) < 2) ? 0 : 2),
    );
  }
  if (hash(column >> 1, row, grid.seed) < 0.45) return;
  const [half, middle] = [26, left + baySize / 2];
  const recessed: PixelPaint = (_x, _y, under) => mix(under, toneOf(wall, 0), 0.6);
  for (let x = -half - 3; x < half + 3; x++) {
    const crown = top + 18 + Math.round(arch(Math.abs(x + 0.5) / (half + 3)) * half);
    const height = top + baySize - 8 - crown;
    const isJamb = Math.abs(x + 0.5) > half;
    canvas.box(middle + x, crown, 1, isJamb ? height : 4, toneOf(wall, 3));
    if (isJamb) continue;
    canvas.box(middle + x, crown + 4, 1, height - 4, recessed);
    canvas.box(middle + x, crown + 4, 1, x < 3 - half ? height - 4 : 3, toneOf(wall, 0));
  }
}

function openBay(canvas: PixelCanvas, grid: TileGrid, look: TerrainLook, column: number, row: number): void {
  const [left, top] = [column * baySize, row * baySize];
  const isArched = (at: number): boolean => !grid.isWalledBay(at, row) && grid.isWalledBay(at, row - 1);
  if (!isArched(column)) {
    canvas.box(left, top, baySize, baySize, transparent);
    return;
  }
  // Two bays side by side share one wide arch.
  const isPaired = isArched(column ^ 1);
  const half = isPaired ? baySize : baySize / 2;
  const middle = isPaired ? (column | 1) * baySize : left + half;
  const rise = isPaired ? 60 : 44;
  const { wall, arch } = look;
  for (let x = Math.max(left, canvas.left); x < Math.min(left + baySize, canvas.left + canvas.width); x++) {
    const out = Math.min(1, Math.abs(x + 0.5 - middle) / (half - pierWidth / 2));
    const edge = top + rimDepth + Math.round(arch(out) * rise);
    const rimTop = top + Math.round(arch((Math.abs(x + 0.5 - middle) / (half + 3)) * 0.98) * rise);
    canvas.box(x, edge, 1, top + baySize - edge, transparent);
    canvas.box(x, rimTop, 1, edge - rimTop, (_x, y) => {
      const angle = Math.atan2(top + rise + 24 - y, x + 0.5 - middle);
      const isJoint = wrap(angle * half, 13) < 1.4 || y === rimTop || y === edge - 1;
      return toneOf(wall, isJoint ? 0 : y >= edge - 3 ? 4 : 3);
    });
    // An arch with no pier under it ends in a stepped corbel.
    const fromFoot = half - Math.abs(x + 0.5 - middle);
    if (fromFoot < pierWidth / 2)
      canvas.box(x, edge, 1, 12 - (fromFoot >> 1) * 3, (_x, y) => toneOf(wall, (y - edge) % 3 === 2 ? 0 : 3));
  }
}

const pierProfile = [0, 4, 3, 3, 2, 1, 2, 2, 1, 2, 2, 2, 1, 0];

function paintPier(canvas: PixelCanvas, x: number, top: number, wall: readonly Colour[]): void {
  const left = x - pierWidth / 2;
  canvas.box(left, top, pierWidth, baySize, (px, y) =>
    toneOf(wall, wrap(y, 24) === 0 ? 0 : (pierProfile[px - left] ?? 0)),
  );
  canvas.box(left - 2, top, pierWidth + 4, 9, toneOf(wall, 0));
  canvas.box(left - 1, top + 1, pierWidth + 2, 3, toneOf(wall, 3));
  canvas.box(left, top + 5, pierWidth, 3, toneOf(wall, 2));
}
