import type { Entity } from '#game/entity';
import { length } from '#game/maths';
import { fits } from '#game/physics/collision';
import { cellAt } from '#level/geometry';
import { Cell } from '#level/level';
import { tileSize } from '#shared/units';

const stride = 6;
const clearance = 4;

export function gapBetween(one: Entity, other: Entity): number {
  return length(one.x - other.x, one.middleY - other.middleY);
}

/** Whether a shot could fly from the middle of one to the edge of the other. */
export function canSee(one: Entity, other: Entity): boolean {
  const gap = gapBetween(one, other);
  const [dx, dy] = [(other.x - one.x) / gap, (other.middleY - one.middleY) / gap];
  for (let along = stride; along < gap - other.width / 2; along += stride) {
    const y = one.middleY + dy * along + clearance / 2;
    if (!fits(one.world, one.x + dx * along, y, clearance, clearance)) return false;
  }
  return true;
}

/** Whether, `dx` pixels along, there is room for its feet and not for its head. */
export function facesLowRoof({ world: { level }, x, y }: Entity, dx: number): boolean {
  const [column, row] = [Math.floor((x + dx) / tileSize), Math.floor((y - 1) / tileSize)];
  return (cellAt(level, column, row - 1) & ~cellAt(level, column, row) & Cell.solid) !== 0;
}
