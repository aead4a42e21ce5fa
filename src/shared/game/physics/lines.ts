/** Straight lines against walls. No wall is too thin to be in the way. */

import { Cell } from '#level/level';
import { tileSize } from '#shared/units';
import type { Box, Entity } from '../entity';
import { clamp } from '../maths';
import type { World } from '../world/world';
import type { Face } from './face';
import { firstTile, lastTile, type Terrain } from './terrain';

/** Whether the middle of one entity can be seen from that of another. A look may clip the corner of a tile. */
export function inSight({ motion: from }: Entity, { motion: to }: Entity): boolean {
  const { world, x } = from;
  const middleY = from.y - from.height / 2;
  const toY = to.y - to.height / 2;
  const dx = to.x - x;
  const dy = toY - middleY;
  const samples = Math.ceil(Math.max(Math.abs(dx), Math.abs(dy)) / (tileSize / 2));
  for (let sample = 1; sample < samples; sample++) {
    const atX = x + (dx * sample) / samples;
    const atY = middleY + (dy * sample) / samples;
    // Asked by tile, since a fraction that is passed to a function costs an allocation.
    if (
      world.terrain.any(
        Cell.solid,
        firstTile(atX - 0.5),
        firstTile(atY - 1),
        lastTile(atX + 0.5),
        lastTile(atY),
      )
    )
      return false;
  }
  return !crossesSolid(world, x, middleY, to.x, toY);
}

/** Whether no wall at all stands between a point and the nearest part of an entity. */
export function isExposedTo(target: Entity, x: number, y: number): boolean {
  const { world } = target;
  const toX = clamp(x, target.left, target.right);
  const toY = clamp(y, target.top, target.y);
  return !crossesTerrain(world.terrain, x, y, toX, toY) && !crossesSolid(world, x, y, toX, toY);
}

/** Whether a line passes through the inside of a box. Touching its edge does not count. */
export function crosses(box: Box, fromX: number, fromY: number, toX: number, toY: number): boolean {
  const dx = toX - fromX;
  const dy = toY - fromY;
  // From the middle of the line to the middle of the box, doubled.
  const apartX = 2 * box.x - fromX - toX;
  const apartY = 2 * box.y - box.height - fromY - toY;
  // They miss each other if a gap shows along x, along y, or at right angles to the line.
  return (
    Math.abs(apartX) < box.width + Math.abs(dx) &&
    Math.abs(apartY) < box.height + Math.abs(dy) &&
    Math.abs(apartX * dy - apartY * dx) < box.width * Math.abs(dy) + box.height * Math.abs(dx)
  );
}

function crossesSolid(world: World, fromX: number, fromY: number, toX: number, toY: number): boolean {
  const { solids } = world.registry;
  const left = Math.min(fromX, toX);
  const right = Math.max(fromX, toX);
  for (let index = 0; index < solids.length; index++) {
    const face = solids[index] as Face;
    if (face.left > right || face.right < left || face.blocks !== 'all') continue;
    if (crosses(face.owner.motion, fromX, fromY, toX, toY)) return true;
  }
  return false;
}

/** Goes column by column, and looks at the rows that the line spans in each. */
function crossesTerrain(terrain: Terrain, fromX: number, fromY: number, toX: number, toY: number): boolean {
  if (toX < fromX) return crossesTerrain(terrain, toX, toY, fromX, fromY);
  const lastColumn = lastTile(toX);
  let enters = fromY;
  for (let column = Math.min(firstTile(fromX), lastColumn); column <= lastColumn; column++) {
    const leaves =
      column === lastColumn
        ? toY
        : fromY + ((toY - fromY) * ((column + 1) * tileSize - fromX)) / (toX - fromX);
    const lastRow = lastTile(Math.max(enters, leaves));
    const firstRow = Math.min(firstTile(Math.min(enters, leaves)), lastRow);
    if (terrain.any(Cell.solid, column, firstRow, column, lastRow)) return true;
    enters = leaves;
  }
  return false;
}
